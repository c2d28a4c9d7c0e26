package dev.precedent.engine.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunStatus;
import dev.precedent.testing.TestApp;
import dev.precedent.workspace.check.Bubblewrap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Plants secrets wherever a run reads, and looks for them in what the model was sent and what was stored.
class SecrecyTest {
    private static final String SECRET = "q7Lw2Zr9Tb4Xk8Vn3Hd6Ms1Pf5Gc0Jy7Ua2E";
    private static final String TOKEN = "ghp_" + SECRET;

    @AutoClose
    private final TestApp app;

    SecrecyTest(@TempDir Path scratch) {
        app = new TestApp(scratch);
    }

    @Test
    void noneReachesThePromptsOrTheRecordOfARun() {
        app.repo
                .write(".gitignore", "local/\n")
                .write("local/button.scss", ".button { rounded-corners: %s }\n".formatted(SECRET))
                .write(".env", "BUTTON_KEY=\"%s\"\n".formatted(SECRET))
                .write("styles/rounded-button.scss", "// rounded corners of the button: %s\n".formatted(TOKEN))
                .write(
                        "docs/design.md",
                        "# Design\n\nRounded corners come from the registry, with %s.\n".formatted(TOKEN))
                .write("AGENTS.md", "Round corners as https://me:%s@example.invalid shows.\n".formatted(SECRET))
                .write(
                        "checks/colours.sh",
                        ". ./.env; echo \"error: refused $BUTTON_KEY\"; ! grep '#f' styles/button.scss\n")
                .write(TestApp.BUTTON, TestApp.ORIGINAL + "\n")
                .commit("Publish rounded corners with " + TOKEN + "\n\nDB_PASSWORD=" + SECRET);
        app.agents.fill("files", TestApp.BUTTON).edit(TestApp.HEX, TestApp.ROUNDED);

        Run run = app.run(TestApp.TASK);

        assertThat(run.summary().status()).as(run.summary().message()).isEqualTo(RunStatus.VERIFIED);
        assertThat(List.of(app.ollama.chats().toString(), run.trace().events().toString()))
                .allSatisfy(text -> assertThat(text)
                        .doesNotContain(SECRET)
                        .contains(
                                "refused [secret]",
                                "registry, with [secret]",
                                "Publish rounded corners with [secret]"));
    }

    @Test
    void aRequiredDocThatLeadsToSecretsIsRefused() throws IOException {
        app.repo.write(".env", "KEY=" + SECRET).delete("docs/design.md");
        Files.createSymbolicLink(app.repo.root().resolve("docs/design.md"), Path.of("../.env"));

        assertThatThrownBy(() -> app.run(TestApp.TASK)).hasMessageContaining("likely to hold secrets");
    }

    @Test
    void aRunThatConfinementFailsNamesTheSettingToThePersonAndPassesOnceLoosened() {
        assumeTrue(Bubblewrap.installed().obstacle().isEmpty(), "needs a working bubblewrap");
        String checks = "checks: bash -c ':</dev/tcp/127.0.0.1/%s'\n"
                .formatted(app.ollama.host().replaceAll(".*:", ""));
        app.repo.write("precedent.yaml", checks);
        app.trust();
        app.agents.edit(TestApp.ROUNDED, TestApp.ROUNDED);

        assertThat(app.run(TestApp.TASK).summary().message()).contains("`confine.network`");

        app.repo.write("precedent.yaml", checks + "confine: {network: true}\n");
        assertThatThrownBy(() -> app.run(TestApp.TASK))
                .hasMessageContainingAll("may use the network", "precedent trust");
        app.trust();
        assertThat(app.run(TestApp.TASK).summary().status()).isEqualTo(RunStatus.VERIFIED);
    }
}
