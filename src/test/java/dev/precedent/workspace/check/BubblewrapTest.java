package dev.precedent.workspace.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.project.Confinement;
import dev.precedent.model.setup.Part;
import dev.precedent.testing.ShellScripts;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class BubblewrapTest {
    @TempDir
    Path folder;

    @Test
    void withoutItTheDoctorAndTheTrustPromptSayThatChecksAreNotConfined() {
        var absent = new Bubblewrap(folder.toString());

        assertThat(absent.health())
                .returns(true, Part::ok)
                .returns("Not confined: bubblewrap is not installed.", Part::detail);
        assertThat(Confinement.STRICT.describe(absent.obstacle()))
                .startsWith("They are not confined, because bubblewrap is not installed.");
    }

    @Test
    void oneThatIsInstalledAndFailsIsQuoted() throws IOException {
        ShellScripts.write(folder.resolve("bwrap"), "echo 'bwrap: setting up uid map: Permission denied'; exit 1");

        assertThat(new Bubblewrap(folder.toString()).health().detail()).contains("Not confined", "uid map");
    }
}
