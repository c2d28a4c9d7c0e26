package dev.precedent.cli;

import dev.precedent.engine.api.Precedent;
import dev.precedent.engine.api.Session;
import dev.precedent.model.Progress;
import dev.precedent.model.live.Subscription;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/// Starts the servers. They are handed in, so that no other command loads them.
public interface Servers {
    /// Serves the project over HTTP, and returns once it listens.
    ///
    /// @param port as it was typed, or null for the usual one
    Listening listen(Session session, @Nullable String port);

    /// Serves MCP over the two streams, and returns when the input has ended or the thread is interrupted.
    void speakMcp(Precedent precedent, Path folder, Progress progress, InputStream in, OutputStream out);

    /// A server that listens until `running` is closed.
    record Listening(URI url, URI mcpUrl, Path tokenFile, Subscription running) {}
}
