package dev.precedent.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;

/// The contents that diffs were made against, by blob id. With them, Apply can merge with the developer's later edits
/// although the run started from files that were never committed.
final class Originals {
    private static final Duration LIFE = Duration.ofDays(90);

    private final Path folder;

    Originals(Path home) {
        this.folder = home.resolve("originals");
    }

    void keep(String blob, Supplier<byte[]> content) {
        if (folder.resolve(blob).toFile().setLastModified(Instant.now().toEpochMilli())) {
            return;
        }
        ScratchFolders.writeWhole(folder, blob, content.get());
    }

    Optional<Path> find(String blob) {
        return Optional.of(folder.resolve(blob)).filter(Files::exists);
    }

    void clearOld() {
        ScratchFolders.deleteOlderThan(folder, LIFE);
    }
}
