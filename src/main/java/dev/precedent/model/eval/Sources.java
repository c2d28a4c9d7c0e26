package dev.precedent.model.eval;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// What a case's repository is made of.
public sealed interface Sources {
    /// What a suite's author wrote.
    ///
    /// @param folder copied into the first commit, under that commit's own files
    record Written(@Nullable Path folder, List<Step> commits) implements Sources {}

    /// A checkout as a past run found it.
    ///
    /// @param tree the git tree that the run started from
    record Past(Path checkout, String tree, Instant at) implements Sources {}

    /// One commit: its message, and each file's whole text.
    record Step(String message, Map<String, String> files) {}
}
