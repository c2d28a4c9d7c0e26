package dev.precedent.engine.api;

import dev.precedent.model.Progress;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/// One process's way into everything. Nothing is started until it is needed.
public interface Precedent extends AutoCloseable {
    Setup setup();

    /// The settings of the repository around `folder`. Needs no service.
    ProjectSettings settings(Path folder);

    /// Opens the repository around `folder`, installing and starting the database if need be. Opening it again gives
    /// the same session, which lasts until this is closed or all have released it.
    Session open(Path folder, Progress progress);

    /// Starts the database in the background, for an [#open] that is about to follow and will report any failure.
    void prepare();

    /// Gives back one [#open]. It waits for the runs that this process has going in the project.
    void release(Session session);

    /// For the repository around `folder`. Needs no service.
    ///
    /// @param committing the index that git names to a hook, in `GIT_INDEX_FILE`
    Checker checker(Path folder, @Nullable String committing);

    /// For the repository around `folder`. Needs no service.
    Hooks hooks(Path folder);

    /// Needs no project.
    Backups backups();

    Evals evals();

    /// Makes a fresh copy of the sample project, with its checks trusted, and returns its folder.
    Path createDemo();

    /// The data folder, `PRECEDENT_HOME`.
    Path home();

    /// Cancels this process's runs and leaves the services; the last process out stops them.
    @Override
    void close();
}
