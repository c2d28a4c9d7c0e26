package dev.precedent.eval.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.eval.Case;
import dev.precedent.model.eval.Sources;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestSuite;
import dev.precedent.workspace.ScratchFolder;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuiteFolderTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            task:            | tasc:                | line 2: unknown key "tasc". Did you mean "task"?
            task: Give       | domain: Give         | "task" is missing
            repository: shop | repository: ..       | line 1, repository: the suite's folder has no folder
            `  secret.sh:`   | `  ../secret.sh:`    | line 8, hidden.files: "../secret.sh" must be a file inside
            `  secret.sh:`   | `  /tmp/secret.sh:`  | must be a file inside
            `  secret.sh:`   | `  .git/config:`     | must be a file inside
            lacks:           | has: x, lacks:       | line 5, hidden: a hidden check is
            `'\\dpx'`        | `'(?!px)'`           | line 12, mistake: the pattern is not valid
            supersedes: 1    | supersedes: 2        | taught.decision.supersedes: expected the position of an earlier entry
            kind: amended    | heldOut: perhaps     | heldOut: "perhaps" is neither true nor false
            """)
    void aMistakeIsNamedWithItsFileAndLine(String right, String wrong, String message) {
        TestSuite.in(scratch).withCase("one", TestSuite.AMENDED.replace(right, wrong));

        assertThatThrownBy(() -> SuiteFolder.read(scratch))
                .isInstanceOf(PrecedentException.class)
                .hasMessageStartingWith("cases/one.yaml, line ")
                .hasMessageContaining(message);
    }

    @Test
    void aCaseIsTheSameHoweverItWasSavedAndAnotherOnceAnythingInItChanges() {
        TestSuite suite =
                TestSuite.in(scratch).withCase("one", TestSuite.CORRECTED).write("cases/.DS_Store", "");
        Case plain = only();

        suite.withCase("one", "\uFEFF" + TestSuite.CORRECTED.replace("\n", "\r\n"));
        assertThat(only()).isEqualTo(plain);
        assertThat(plain.key().right()).containsEntry(TestApp.BUTTON, TestSuite.RIGHT);

        suite.write("repos/shop/docs/design.md", "Other words");
        String withOtherDoc = only().fingerprint();
        suite.write("known.jsonl", "");
        assertThat(List.of(plain.fingerprint(), withOtherDoc, only().fingerprint()))
                .doesNotHaveDuplicates();
    }

    @Test
    void aCaseWithoutChecksHasThoseOfItsRepository() {
        TestSuite.in(scratch).withCase("one", TestSuite.CASE.replaceFirst("checks: .*\n", ""));

        assertThat(only().commands()).containsExactly("exit 1", "sh secret.sh");
    }

    @Test
    void aSuiteInAJarReadsAndBuildsAsOneInAFolder() throws IOException {
        Path folder = TestSuite.in(scratch.resolve("eval"))
                .withCase("one", TestSuite.AMENDED)
                .folder();
        Path jar = scratch.resolve("with space.jar");
        try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"));
                Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList()) {
                Files.copy(file, zip.getPath(scratch.relativize(file).toString()));
            }
        }

        Path manifest = Bundled.path(
                URI.create("jar:" + jar.toUri() + "!/eval/suite.yaml").toURL());
        try (FileSystem _ = manifest.getFileSystem()) {
            Case packed = SuiteFolder.read(manifest).cases().getFirst();
            Path built = ScratchFolder.in(scratch).createRepository((Sources.Written) packed.sources());

            assertThat(packed.fingerprint())
                    .isEqualTo(SuiteFolder.read(folder).cases().getFirst().fingerprint());
            assertThat(built.resolve(TestApp.BUTTON)).hasContent(TestApp.ORIGINAL);
        }
    }

    private Case only() {
        return SuiteFolder.read(scratch).cases().getFirst();
    }
}
