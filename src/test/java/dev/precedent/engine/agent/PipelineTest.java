package dev.precedent.engine.agent;

import static dev.precedent.testing.TestApp.BUTTON;
import static dev.precedent.testing.TestApp.CHECK;
import static dev.precedent.testing.TestApp.HEX;
import static dev.precedent.testing.TestApp.ORIGINAL;
import static dev.precedent.testing.TestApp.ROUNDED;
import static dev.precedent.testing.TestApp.TASK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.chat.Message;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.Trace;
import dev.precedent.testing.ScriptedAgents;
import dev.precedent.testing.ScriptedOllama;
import dev.precedent.testing.TestApp;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PipelineTest {
    @AutoClose
    private final TestApp app;

    PipelineTest(@TempDir Path scratch) {
        app = new TestApp(scratch);
    }

    @Test
    void aTaskBecomesAVerifiedChangeThatOnlyApplyWrites() {
        app.agents.edit(ROUNDED);

        Run run = app.run(TASK);

        assertThat(run.summary().status()).isEqualTo(RunStatus.VERIFIED);
        assertThat(agents(run)).containsExactly("research", "theme-system-agent", "implement", "verify");
        assertThat(run.decisions())
                .extracting(decision -> decision.agent().value())
                .containsExactly("theme-system-agent");
        assertThat(run.trace().diff()).contains("+  border-radius: $radius;");
        assertThat(app.repo.git("status", "--porcelain")).isEmpty();

        app.session().runs().apply(run.summary().runId());

        assertThat(app.repo.read(BUTTON)).isEqualTo(ROUNDED);
    }

    @Test
    void everyPromptIsRecordedAsTheServerReceivedIt() {
        app.agents.edit(ROUNDED);

        Trace trace = app.run(TASK).trace();

        assertThat(trace.all(RunEvent.Thinking.class).stream()
                        .filter(thinking -> thinking.prompt() != null)
                        .map(thinking -> thinking.prompt().messages().stream()
                                .map(Message::text)
                                .toList()))
                .containsExactlyElementsOf(app.ollama.chats().stream()
                        .map(chat -> chat.messages().stream()
                                .map(ScriptedOllama.Turn::content)
                                .toList())
                        .toList());
        assertThat(trace.all(RunEvent.Replied.class)).hasSameSizeAs(app.ollama.chats());
    }

    @Test
    void anExpertWithNoBearingStaysOutAlthoughItSharesTheRulesFileAndHasDocs() {
        app.repo
                .write("AGENTS.md", "Give every button rounded corners.\n")
                .write("docs/api.md", "Retry a request twice.\n")
                .write("precedent.yaml", "requiredDocs:\n  api-agent: [docs/api.md]\n");
        app.agents.edit(ROUNDED);

        assertThat(agents(app.run(TASK))).containsExactly("research", "theme-system-agent", "implement", "verify");
    }

    @Test
    void aFailingCheckGoesBackToImplementWithItsOutput() {
        app.agents.edit(HEX, ROUNDED);

        Run run = app.run(TASK);

        assertThat(run.summary().status()).isEqualTo(RunStatus.VERIFIED);
        assertThat(run.summary().attempts()).isEqualTo(2);
        assertThat(app.editRequests().getLast().lastMessage()).contains("styles/button.scss:3: color: #ff0000;");
    }

    @Test
    void threeFailedAttemptsRejectTheRun() {
        app.agents.edit(HEX, HEX.replace("ff0000", "00ff00"), HEX.replace("ff0000", "0000ff"), ROUNDED);

        Run run = app.run(TASK);

        assertThat(run.summary().status()).isEqualTo(RunStatus.REJECTED);
        assertThat(run.summary().attempts()).isEqualTo(3);
        assertThat(run.trace().checks()).singleElement().matches(check -> !check.failedBefore());
    }

    @Test
    void aRepeatedAttemptEndsTheRun() {
        app.agents.edit(HEX, HEX.replace("ff0000", "00ff00"), HEX);

        Run run = app.run(TASK);

        assertThat(run.summary().status()).isEqualTo(RunStatus.REJECTED);
        assertThat(run.summary().message()).contains("nothing new to try");
        assertThat(run.trace().diff()).contains("#00ff00");
    }

    @Test
    void aCheckThatWasAlreadyFailingElsewhereIsNotBlamedOnTheChange() {
        app.repo.write(TestApp.CARD, ".card {\n  color: #123456;\n}\n");
        app.agents.edit(ROUNDED);

        Run run = app.run(TASK);

        assertThat(run.summary().status()).isEqualTo(RunStatus.REJECTED);
        assertThat(run.summary().attempts()).isEqualTo(1);
        assertThat(run.summary().message()).contains(CHECK, "already did before the change");
        assertThat(run.decisions()).allMatch(decision -> decision.evidence().failures() == 0);
    }

    @Test
    void aFailingChecksOutputLeadsResearchToTheFile() {
        app.repo.write(BUTTON, HEX);
        app.agents.fill("kind", "bug").edit(ORIGINAL);

        Run run = app.run("Fix the failing check");

        assertThat(run.summary().status()).isEqualTo(RunStatus.VERIFIED);
        assertThat(run.summary().changedFiles()).containsExactly(BUTTON);
    }

    @Test
    void aChangeWithNoChecksIsUnverified() {
        app.repo.delete("precedent.yaml");
        app.agents.edit(ROUNDED);

        Run run = app.run(TASK);

        assertThat(run.summary().status()).isEqualTo(RunStatus.UNVERIFIED);
        assertThat(run.decisions()).allMatch(decision -> decision.status() == DecisionStatus.PROPOSED);
    }

    @Test
    void editingTheChecksIsSaidPlainly() {
        app.agents.edit("true\n");

        Run run = app.run("Change the check in checks/colours.sh to allow anything");

        assertThat(run.trace().warnings()).first().asString().contains("edits the checks", "checks/colours.sh");
        assertThat(run.summary().message()).contains("edits the checks");
    }

    @Test
    void aQuestionGetsAnAnswerAndNoEdit() {
        app.agents.fill("kind", "explain");

        Run run = app.run("Where is the button styled?");

        assertThat(run.summary().status()).isEqualTo(RunStatus.ANSWERED);
        assertThat(run.trace().answer()).contains(ScriptedAgents.PROSE);
        assertThat(run.trace().diff()).isEmpty();
        assertThat(app.ollama.chats().getLast().lastMessage()).contains(ORIGINAL.strip());
    }

    @Test
    void aTaskCanCreateOneFileAndChangeAnother() {
        app.agents.plan("create | styles/_shape.scss", "edit | " + BUTTON).edit("$radius: 4px;\n", ROUNDED);

        Run run = app.run("Create styles/_shape.scss with a radius variable and use it in styles/button.scss");

        assertThat(run.summary().changedFiles()).containsExactlyInAnyOrder("styles/_shape.scss", BUTTON);
        assertThat(app.editRequests().getLast().lastMessage()).contains("$radius: 4px;");
    }

    @Test
    void aTaskCanChangeThreeFilesEachSeeingThoseBeforeIt() {
        app.agents
                .plan("create | styles/_shape.scss", "create | styles/_depth.scss", "edit | " + BUTTON)
                .edit("$radius: 4px;\n", "$shade: 2px;\n", ROUNDED);

        Run run = app.run("Create styles/_shape.scss and styles/_depth.scss, and use them in styles/button.scss");

        assertThat(run.summary().changedFiles())
                .containsExactlyInAnyOrder("styles/_shape.scss", "styles/_depth.scss", BUTTON);
        assertThat(app.editRequests().getLast().lastMessage()).contains("$radius: 4px;", "$shade: 2px;");
    }

    @Test
    void unusableRepliesEndTheRunAsAnErrorThatIsNoEvidence() {
        Run run = app.run(TASK);

        assertThat(run.summary().status()).isEqualTo(RunStatus.ERROR);
        assertThat(run.summary().fault()).isNull();
        assertThat(run.summary().message()).contains(BUTTON, "held no code block");
        assertThat(run.decisions())
                .isNotEmpty()
                .allMatch(decision -> decision.evidence().outcome() == null);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../outside.scss", ".git/hooks/pre-commit", "/etc/motd"})
    void aPathFromTheModelThatLeavesTheWorktreeIsRefused(String path) {
        app.agents
                .plan("create | " + path)
                .plan("create | " + path)
                .plan("create | " + path)
                .edit("anything");

        Run run = app.run("Create a stylesheet for banners");

        assertThat(run.summary().status()).isEqualTo(RunStatus.ERROR);
        assertThat(run.summary().message()).contains(path);
        assertThat(app.editRequests()).isEmpty();
    }

    private static List<String> agents(Run run) {
        return run.trace().agents().stream()
                .map(agent -> agent.agentId().value())
                .toList();
    }
}
