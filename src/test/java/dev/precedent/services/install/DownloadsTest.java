package dev.precedent.services.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.model.Progress;
import dev.precedent.model.Sha256;
import dev.precedent.testing.FileServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DownloadsTest {
    private static final String CONTENT = "0123456789";

    @AutoClose
    private final FileServer server = new FileServer().put("/weights", CONTENT);

    @TempDir
    Path folder;

    @Test
    void aDownloadThatBreaksOffLeavesNoFileAndFinishesNextTime() throws IOException {
        server.breakOffOnce("/weights");

        assertThatThrownBy(this::save).isInstanceOf(IOException.class).hasMessageContaining("broke off");
        assertThat(folder.resolve("weights")).doesNotExist();
        assertThat(save()).hasContent(CONTENT);
    }

    @ParameterizedTest
    @CsvSource({"0123, /weights bytes=4-", "0123456789, /weights bytes=10-", "old!, /weights bytes=4-;/weights"})
    void resumesFromWhatWasKeptUnlessThatWasOfAnotherFile(String kept, String requests) throws IOException {
        Files.writeString(folder.resolve("weights.part"), kept);

        assertThat(save()).hasContent(CONTENT);
        assertThat(String.join(";", server.requests())).isEqualTo(requests);
    }

    private Path save() throws IOException {
        Path file = folder.resolve("weights");
        new Downloads(Map.of())
                .save(
                        new Downloads.Item("weights", server.address().resolve("weights"), 10, Sha256.of(CONTENT)),
                        file,
                        Progress.SILENT);
        return file;
    }
}
