package dev.precedent.cli;

import static dev.precedent.testing.TestApp.ROUNDED;
import static dev.precedent.testing.TestApp.TASK;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.testing.ScriptedAgents;
import dev.precedent.testing.ScriptedReply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BadInputTest extends CommandTest {
    @Test
    void aFolderThatIsNoRepositoryIsNamed() throws IOException {
        Path plain = Files.createDirectory(scratch.resolve("plain"));

        assertThat(shell.in(plain).refusal(2, "run", TASK)).contains("plain", "git");
        assertThat(shell.refusal(2, "agents", "--project", "../nowhere")).contains("nowhere");
    }

    @Test
    void brokenSettingsBeginNoRun() {
        app.repo.write("precedent.yaml", "link: []\nchekcs:\n  - make test\n");
        assertThat(shell.refusal(2, "run", TASK)).contains("precedent.yaml", "line 2", "chekcs");

        app.repo.write("precedent.yaml", "requiredDocs:\n  theme-system-agent: [docs/desing.md]\n");
        assertThat(shell.refusal(2, "run", TASK)).contains("docs/desing.md", "docs/design.md");

        assertThat(shell.refusal(2, "run", "word ".repeat(2_000))).contains("8,000");
        assertThat(shell.json("runs", "list")).isEmpty();
        assertThat(app.ollama.chats()).isEmpty();
    }

    @Test
    void untrustedChecksAreRefusedUnlessAPersonSaysYes() {
        app.repo.write("precedent.yaml", "checks:\n  - git --version\n");
        app.agents.edit(ROUNDED);

        assertThat(shell.typing("y\n").refusal(2, "run", TASK)).contains("precedent trust");
        assertThat(shell.atTerminal()
                        .typing("\n")
                        .run("run", TASK)
                        .exitedWith(2)
                        .out())
                .contains("git --version", "[y/N]");
        assertThat(shell.atTerminal().typing("y\n").text("run", TASK)).contains("verified");
    }

    @Test
    void aMissingModelIsNamedWithItsRemedy() {
        app.restart(Map.of("PRECEDENT_MODEL", "absent:7b"));

        assertThat(shell.refusal(3, "run", TASK)).contains("absent:7b", "precedent");
    }

    @Test
    void withOllamaDownOnlyTheModelsCommandsFail() {
        app.ollama.close();

        assertThat(shell.refusal(3, "run", TASK)).contains("Ollama");
        assertThat(shell.runJson("doctor").exitedWith(3).json().get("model").isNull())
                .isTrue();
        decide("Which radius do buttons have?", "The $radius variable");
        assertThat(shell.json("brief", TASK).get("precedents")).hasSize(1);
    }

    @Test
    void ollamaDyingMidReplyExitsWithThreeAndTheRunResumes() {
        app.ollama.answer(chat ->
                ScriptedAgents.isEdit(chat) ? ScriptedReply.diesAfter("```\n.button {") : app.agents.apply(chat));

        Printed printed = shell.runJson("run", TASK).exitedWith(3);

        JsonNode run = printed.json();
        assertThat(run.get("status").asText()).isEqualTo("error");
        assertThat(printed.err()).containsOnlyOnce(run.get("message").asText());
        assertThat(shell.text("runs", "show", "last")).contains("precedent runs resume");

        app.ollama.answer(app.agents.edit(ROUNDED));
        JsonNode resumed = shell.json("runs", "resume", "last");
        assertThat(resumed.get("runId")).isEqualTo(run.get("runId"));
        assertThat(resumed.get("status").asText()).isEqualTo("verified");
    }

    @Test
    void unusableRepliesExitWithOneAndLeaveARecordWithNothingToApply() {
        JsonNode run = shell.runJson("run", TASK).exitedWith(1).json();

        assertThat(run.get("message").asText()).isNotBlank();
        assertThat(shell.json("runs", "show", "last")).isEqualTo(run);
        assertThat(shell.refusal(2, "runs", "apply", "last")).contains("no finished change");
    }

    @Test
    void whatDoesNotExistIsNamed() {
        assertThat(shell.refusal(2, "runs", "show", "last")).contains("You have no runs");
        assertThat(shell.refusal(2, "runs", "apply", ".*")).contains(".*");
        assertThat(shell.refusal(2, "decisions", "promote", "beef")).contains("beef");
        assertThat(shell.refusal(2, "outcome", "beef", "worked")).contains("beef");
        assertThat(shell.refusal(2, "review", "accept", "beef")).contains("beef");
        assertThat(shell.refusal(2, "agents", "stylist")).contains("stylist", "theme-system-agent");
        assertThat(shell.refusal(2, "recall", "--stdin", "--agent", "stylist")).contains("stylist");
        assertThat(shell.refusal(2, "decide", "--question", "Q", "--chosen", "C", "--agent", "stylist"))
                .contains("stylist");
        assertThat(shell.refusal(2, "import", "absent.jsonl")).contains("absent.jsonl");
        assertThat(shell.refusal(2, "export", "--output", "no/such/folder.jsonl"))
                .contains("folder.jsonl");
    }
}
