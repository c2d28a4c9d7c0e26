package dev.precedent.model.diff;

import java.util.List;

/// Which lines of a checkout are to be judged.
///
/// @param base the branch or commit to compare with, for [Kind#BRANCH] alone
/// @param paths files and folders, from the root or absolute; none for all
public record LineSelection(Kind kind, String base, List<String> paths) {
    public static final LineSelection WORKING_TREE = new LineSelection(Kind.WORKING_TREE, "", List.of());
    public static final LineSelection ALL = new LineSelection(Kind.ALL, "", List.of());

    /// What is compared with what.
    public enum Kind {
        /// The files, untracked ones included, with `HEAD`.
        WORKING_TREE,
        /// The index with `HEAD`.
        STAGED,
        /// The files with the commit at which they parted from the base.
        BRANCH,
        /// Every line, with nothing.
        ALL
    }
}
