package dev.precedent.engine.agent;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.precedent.model.Progress;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunStatus;
import dev.precedent.testing.ScriptedAgents;
import dev.precedent.testing.ScriptedReply;
import dev.precedent.testing.TestApp;
import dev.precedent.workspace.check.Bubblewrap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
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
                .write(
                        "styles/rounded-button.scss",
                        "/* rounded corners of the button: -----BEGIN PRIVATE %s-----\n%s */\n"
                                .formatted("KEY", SECRET + SECRET))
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
    void aFileThatHoldsSomeIsEditedWithoutThemAndAppliedWithThem(@TempDir Path scratch) throws IOException {
        String config = "URL = 'postgres://app:%s@db'\nTOKEN = '%s'\nPORT = 1\n".formatted(SECRET, TOKEN);
        app.repo.write("config.py", config).commit("Configure");
        app.agents.plan("edit | config.py | set the port");
        app.ollama.answer(chat -> ScriptedAgents.isEdit(chat)
                ? ScriptedReply.text(chat.lastMessage().replaceFirst("(?s).*(URL = .*PORT = )1.*", "```\n$12\n```"))
                : app.agents.apply(chat));

        Run run = app.run("Set PORT to 2 in config.py");
        app.session().runs().apply(run.summary().runId());
        app.precedent().backups().backUp(scratch.resolve("backup"), false, Progress.SILENT);

        assertThat(app.repo.read("config.py")).isEqualTo(config.replace("PORT = 1", "PORT = 2"));
        try (var backup = new GZIPInputStream(Files.newInputStream(scratch.resolve("backup")))) {
            assertThat(List.of(app.ollama.chats().toString(), new String(backup.readAllBytes(), ISO_8859_1)))
                    .allSatisfy(text -> assertThat(text)
                            .contains("postgres://app:__secret_")
                            .doesNotContain(SECRET));
        }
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
