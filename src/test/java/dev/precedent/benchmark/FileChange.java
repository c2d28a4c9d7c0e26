package dev.precedent.benchmark;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/// What a commit did to one file. Two different paths are a rename, as git detects them.
///
/// @param oldPath null for a file that it created, whose old text is empty
/// @param newPath null for a file that it deleted, whose new text is empty
record FileChange(@Nullable String oldPath, @Nullable String newPath, String oldText, String newText) {
    /// Where it is written: edits come before moves.
    String path() {
        return requireNonNullElse(oldPath, newPath);
    }

    boolean isAMove() {
        return oldPath != null && newPath != null && !oldPath.equals(newPath);
    }
}
