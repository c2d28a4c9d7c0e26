package dev.precedent.engine.api;

import dev.precedent.model.Progress;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;

/// Decisions in and out of files. It needs no language model.
public interface Transfers {
    /// Imports rules files, style guides, ADR files, folders of them, and JSON Lines. A bad file or row is skipped with
    /// its reason, the rest are kept, and importing again adds nothing.
    Imported importFrom(List<Path> paths, Progress progress);

    /// Writes every decision as a line of JSON; returns how many.
    int exportJsonLines(Writer out);

    /// Writes each golden decision as a MADR file; returns the files.
    List<Path> exportMadr(Path folder);

    /// Writes the golden decisions into a marked block of the file, and leaves the rest byte for byte; returns how
    /// many.
    int exportAgentsMd(Path file);

    /// Writes the golden rules with their scopes and guards as a [rules file][SharedRule#FILE]; returns how many.
    int exportRules(Path file);

    /// What an import did.
    ///
    /// @param imported how many were added or updated
    /// @param offered how many of those are new instructions, which wait in Review
    record Imported(int imported, int unchanged, int offered, List<Skipped> skipped) {}

    /// A file or row that was left out.
    ///
    /// @param reason for a row of JSON Lines, it starts with the line's number
    record Skipped(String path, String reason) {}
}
