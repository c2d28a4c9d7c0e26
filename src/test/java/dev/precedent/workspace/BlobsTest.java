package dev.precedent.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlobsTest {
    @ParameterizedTest
    @ValueSource(strings = {"sha1", "sha256"})
    void aFileStandsForABlobOnlyWhileItHoldsTheSameBytes(String format, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "one\n");
        Git git = Git.isolated(folder);
        git.run("init", "--quiet", "--object-format=" + format);
        String blob = git.run("hash-object", "a.txt");
        assertThat(Blobs.inFile(file, blob)).contains(Files.readAllBytes(file));

        Files.writeString(file, "two\n");
        assertThat(Blobs.inFile(file, blob)).isEmpty();

        Files.delete(file);
        assertThat(Blobs.inFile(file, blob)).isEmpty();
    }
}
