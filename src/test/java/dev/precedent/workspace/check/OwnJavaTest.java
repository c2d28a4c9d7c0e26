package dev.precedent.workspace.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.setup.SearchPath;
import dev.precedent.testing.ShellScripts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnJavaTest {
    @TempDir
    Path theirs;

    @Test
    void standsInOnlyWhereTheUsersJavaCannotRunTheCheck() throws IOException {
        Path own = OwnJava.HOME.resolve("bin/java");
        assertThat(javaFor("mvn test")).isEqualTo(own);

        ShellScripts.write(theirs.resolve("java"), "");
        assertThat(javaFor("java -jar lint.jar Main.java")).isEqualTo(theirs.resolve("java"));
        assertThat(javaFor("java checks/StyleCheck.java")).isEqualTo(own);

        ShellScripts.write(theirs.resolve("javac"), "");
        assertThat(javaFor("java checks/StyleCheck.java")).isEqualTo(theirs.resolve("java"));
    }

    private Path javaFor(String command) {
        return SearchPath.of(OwnJava.lentTo(command, Map.of("Path", theirs.toString())))
                .find("java")
                .orElseThrow();
    }
}
