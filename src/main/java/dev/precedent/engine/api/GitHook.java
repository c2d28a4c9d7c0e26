package dev.precedent.engine.api;

import java.nio.file.Path;
import java.util.List;

/// The pre-commit hook that runs `precedent check --staged`. Both changes may be repeated.
public interface GitHook {
    /// Adds it beside any hook that is there, and returns the file.
    ///
    /// @param launcher the command that starts Precedent, without arguments of its own
    Path install(List<String> launcher);

    boolean isInstalled();

    /// Leaves the hooks as they were before, and returns the file.
    Path remove();
}
