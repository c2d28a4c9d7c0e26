package dev.precedent.ui.state;

import dev.precedent.engine.api.Session;
import dev.precedent.model.live.Subscription;
import java.net.URI;
import java.util.function.Consumer;

/// The MCP and HTTP server that serves the open project for as long as the window shows it.
@FunctionalInterface
public interface EditorServer {
    EditorServer NONE = (_, _) -> () -> {};

    /// Called off the FX thread. It reports each new status, from any thread, until the subscription is closed.
    Subscription serve(Session session, Consumer<Status> report);

    /// Whether editors can reach the project.
    sealed interface Status {
        /// Nothing listens, for a reason in words for a person.
        record Off(String reason) implements Status {}

        /// The server listens at its base address, and wants this bearer token.
        record Listening(URI address, String token) implements Status {}
    }
}
