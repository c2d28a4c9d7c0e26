package dev.precedent.services.ollama;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.Progress;
import dev.precedent.model.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelStoreTest {
    @Test
    void clearsWhatNoModelUsesAndKeepsUnfinishedDownloads(@TempDir Path folder) throws IOException {
        Path blobs = Files.createDirectories(folder.resolve("blobs"));
        Path used = Files.createFile(blobs.resolve("sha256-" + Sha256.of("used")));
        Path partial = Files.createFile(blobs.resolve("sha256-" + Sha256.of("next") + "-partial"));
        Files.createFile(blobs.resolve("sha256-" + Sha256.of("source weights")));
        Files.writeString(
                Files.createDirectories(folder.resolve("manifests/library/coder"))
                        .resolve("latest"),
                "{\"layers\":[{\"digest\":\"sha256:" + Sha256.of("used") + "\"}]}");

        new ModelStore(folder).adding(Progress.SILENT, () -> "added");

        assertThat(blobs.toFile().list())
                .containsExactlyInAnyOrder(
                        used.getFileName().toString(), partial.getFileName().toString());
    }
}
