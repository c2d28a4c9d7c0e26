package dev.precedent.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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
        try {
            Path partial = Files.createTempFile(Files.createDirectories(folder), blob, null);
            Files.move(Files.write(partial, content.get()), folder.resolve(blob), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw Folders.failure("write to " + folder, e);
        }
    }

    Optional<Path> find(String blob) {
        return Optional.of(folder.resolve(blob)).filter(Files::exists);
    }

    void clearOld() {
        Folders.deleteOlderThan(folder, LIFE);
    }
}
