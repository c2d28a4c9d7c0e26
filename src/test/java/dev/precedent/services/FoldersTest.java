package dev.precedent.services;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.model.setup.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoldersTest {
    private static final Path USER = Path.of("/users/sam").toAbsolutePath();

    @ParameterizedTest
    @CsvSource({
        "LINUX, .local/share/precedent, .cache/precedent",
        "MAC, Library/Application Support/precedent, Library/Caches/precedent",
        "WINDOWS, AppData/Local/precedent/data, AppData/Local/precedent/cache"
    })
    void followsEachSystemsCustom(Platform platform, String home, String cache) {
        assertThat(Folders.from(Map.of("HOME", USER.toString()), platform))
                .isEqualTo(new Folders(USER.resolve(home), USER.resolve(cache)));
    }

    @Test
    void aChosenHomeStillSharesTheCache() {
        var env = Map.of(
                "HOME",
                USER.toString(),
                "PRECEDENT_HOME",
                "~/work/p",
                "XDG_DATA_HOME",
                USER + "/d",
                "XDG_CACHE_HOME",
                USER + "/c");

        assertThat(Folders.from(env, Platform.LINUX))
                .isEqualTo(new Folders(USER.resolve("work/p"), USER.resolve("c/precedent")));
    }

    @Test
    void ignoresEmptyAndRelativeSettings() {
        var env = Map.of("HOME", USER.toString(), "PRECEDENT_HOME", "", "XDG_DATA_HOME", "", "XDG_CACHE_HOME", "cache");

        assertThat(Folders.from(env, Platform.LINUX))
                .isEqualTo(Folders.from(Map.of("HOME", USER.toString()), Platform.LINUX));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aHomeThatOthersCouldReadIsClosedButOneThatAllShareIsRefused(@TempDir Path home) throws IOException {
        var folders = new Folders(home, home.resolve("cache"));
        Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwxr-xr-x"));

        folders.claimHome();

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home)))
                .isEqualTo("rwx------");
        Files.setAttribute(home, "unix:mode", Integer.parseInt("1777", 8));
        assertThatThrownBy(folders::claimHome).hasMessageContaining("a folder of its own");
    }
}
