package dev.precedent.formats.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.setup.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckFinderTest {
    @Test
    void spellsChecksForTheSystemsShell(@TempDir Path root) throws IOException {
        Files.createFile(Files.createDirectory(root.resolve(".venv")).resolve("pyvenv.cfg"));
        var project = new ProjectFolder(root);
        List<String> paths = List.of("pom.xml", "mvnw", "pyproject.toml", "test_cart.py");

        assertThat(new CheckFinder(project, paths, Platform.MAC).commands())
                .containsExactly("./mvnw -B -q test", ".venv/bin/python -m pytest -q");
        assertThat(new CheckFinder(project, paths, Platform.WINDOWS).commands())
                .containsExactly(".\\mvnw -B -q test", ".venv\\Scripts\\python -m pytest -q");
    }
}
