package dev.precedent.engine.transfer;

import dev.precedent.engine.api.Transfers;
import dev.precedent.model.Progress;
import dev.precedent.model.knowledge.Decision;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/// The files that decisions are read from and written to. A record's `ref` is its path: relative to the repository if
/// it is inside, and otherwise absolute.
public interface DecisionFiles {
    /// Reads files and folders. Fails as bad input, before reading any, if one does not exist.
    Contents read(List<Path> paths, Progress progress);

    /// The decision records with these refs as they are now, without those that are gone or are no records.
    List<Incoming> reread(Collection<String> refs);

    /// The hash of a guide in the repository, which is empty if it is gone, and missing if it cannot be read.
    Optional<String> hashOfGuide(String path);

    Optional<Guide> rereadGuide(String path);

    /// Whether a ref is the path of a decision record that is no longer there.
    boolean isGone(String ref);

    void writeJsonLines(List<Decision> decisions, Writer out);

    /// Writes a MADR file for each golden decision, and returns those files.
    ///
    /// @param ended retired and superseded decisions, whose earlier files must no longer say "accepted"
    List<Path> writeMadr(List<Decision> golden, List<Decision> ended, Path folder);

    void writeBlock(List<Decision> golden, Path file);

    /// The decisions that were found, and what was left out.
    record Contents(List<Incoming> decisions, List<Guide> guides, List<Transfers.Skipped> skipped) {}
}
