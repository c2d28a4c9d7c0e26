package dev.precedent.workspace;

import dev.precedent.model.Id;
import dev.precedent.model.RunId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/// Marks the edits that were made in this home. A shared database cannot say so, since two people may go by one name.
final class OwnEdits {
    private static final Duration LIFE = Duration.ofDays(90);

    private final Path folder;

    OwnEdits(Path home) {
        this.folder = home.resolve("own-edits");
    }

    void add(RunId run, String diff) {
        try {
            Files.createDirectories(folder);
            Files.write(markOf(run, diff), new byte[0]);
        } catch (IOException e) {
            throw ScratchFolders.failure("write to " + folder, e);
        }
    }

    boolean contains(RunId run, String diff) {
        return Files.exists(markOf(run, diff));
    }

    void clearOld() {
        ScratchFolders.deleteOlderThan(folder, LIFE);
    }

    private Path markOf(RunId run, String diff) {
        return folder.resolve(Id.derivedValue(run.value(), diff));
    }
}
