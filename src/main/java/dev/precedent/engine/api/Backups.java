package dev.precedent.engine.api;

import dev.precedent.model.Progress;
import java.nio.file.Path;
import java.time.Instant;
import java.util.SortedMap;

/// The whole database, for all projects, as one file.
public interface Backups {
    /// Writes everything as it stood at one instant. The file appears whole or not at all, for its owner alone.
    ///
    /// @param replace whether it may take the place of a file that is there
    Saved backUp(Path file, boolean replace, Progress progress);

    /// Checks the whole file, then adds what the database lacks. What the database has stays.
    Restored restore(Path file, Progress progress);

    /// A backup that was written.
    ///
    /// @param documents how many it holds of each collection that has any
    record Saved(String path, int format, long bytes, SortedMap<String, Long> documents) {}

    /// What became of a backup's documents.
    ///
    /// @param added how many were added to each collection that got any
    /// @param unchanged how many were there already, and the same
    /// @param leftOut how many gave way to what the database has now, or had expired
    record Restored(
            String path, int format, Instant createdAt, SortedMap<String, Long> added, long unchanged, long leftOut) {}
}
