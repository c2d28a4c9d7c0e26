package dev.precedent.engine.setup;

import dev.precedent.model.Progress;
import dev.precedent.model.setup.Machine;
import dev.precedent.model.setup.Part;
import java.util.Optional;
import java.util.function.Supplier;

/// Provides the model server: the user's own, or else a private one.
public interface Hosting {
    /// Whether a server answers now. Starts nothing.
    boolean answers();

    /// The server, started if it is the private one, or empty if that has yet to be installed.
    ///
    /// @throws PrecedentException as unavailable, when the server that the user named is down
    Optional<ModelHost> start();

    /// The server, installed and started if need be.
    ModelHost install(Progress progress);

    /// This machine, with as much of its GPU as the server can use.
    Machine machine();

    /// Reports the server and its remedy. Installs nothing.
    Part check();

    /// Lets one process at a time add models, and clears away what the work leaves behind.
    <T> T adding(Progress progress, Supplier<T> work);
}
