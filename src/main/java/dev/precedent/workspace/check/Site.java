package dev.precedent.workspace.check;

import java.nio.file.Path;
import java.util.List;

/// The folders that a worktree's checks have to do with.
///
/// @param files where they run
/// @param git the worktree's own repository
/// @param checkout the developer's files
/// @param links paths in the checkout that the worktree links to
/// @param home Precedent's data folder
public record Site(Path files, Path git, Path checkout, List<String> links, Path home) {}
