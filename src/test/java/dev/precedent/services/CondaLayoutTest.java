package dev.precedent.services;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.setup.Platform;
import dev.precedent.model.setup.SearchPath;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CondaLayoutTest {
    @TempDir
    Path folder;

    @Test
    void onWindowsAnEnvironmentsProgramGetsItsLibrariesFirstOnThePath() throws IOException {
        Path prefix =
                Files.createDirectories(folder.resolve("mongod/conda-meta")).getParent();
        var env = new HashMap<>(Map.of("Path", "\"" + folder + "\"" + File.pathSeparator + "relative"));

        new CondaLayout(Platform.LINUX).activate(prefix.resolve("bin/mongod"), env);
        new CondaLayout(Platform.WINDOWS).activate(folder.resolve("own/mongod.exe"), env);
        assertThat(SearchPath.of(env).folders()).containsExactly(folder);

        new CondaLayout(Platform.WINDOWS).activate(prefix.resolve("Library/bin/mongod.exe"), env);
        assertThat(env).containsOnlyKeys("Path");
        assertThat(SearchPath.of(env).folders())
                .startsWith(prefix, prefix.resolve("Library/bin"))
                .endsWith(folder);
    }
}
