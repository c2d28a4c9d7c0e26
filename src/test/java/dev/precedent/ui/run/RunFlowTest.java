package dev.precedent.ui.run;

import static dev.precedent.testing.TestApp.BUTTON;
import static dev.precedent.testing.TestApp.HEX;
import static dev.precedent.testing.TestApp.ORIGINAL;
import static dev.precedent.testing.TestApp.ROUNDED;
import static dev.precedent.testing.TestApp.TASK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Runs;
import dev.precedent.engine.port.RunStore;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Id;
import dev.precedent.model.Progress;
import dev.precedent.model.ProjectId;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.mongo.Database;
import dev.precedent.mongo.MongoRunStore;
import dev.precedent.testing.LoopbackServer;
import dev.precedent.testing.ScriptedAgents;
import dev.precedent.testing.ScriptedOllama;
import dev.precedent.testing.ScriptedReply;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestMongo;
import dev.precedent.ui.TestWindow;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunFlowTest {
    private static final String ANSWER = """
            The look of a <button> is set in `styles/button.scss`, and **not** in __init__.py:

            1. It takes its colour from the design tokens, which every stylesheet of the project shares with the rest:
               ```scss
               color: $brand;
               ```
            2. It has no rounded corners yet.
            """;

    private TestApp app;
    private TestWindow window;

    @BeforeEach
    void open(@TempDir Path scratch) {
        app = new TestApp(scratch);
        window = TestWindow.on(app);
    }

    @AfterEach
    void close() {
        try (TestApp _ = app) {
            window.close();
        }
    }

    @Test
    void aTaskBecomesAGraphAndADiffThatIsAppliedAndJudged() {
        app.agents.edit(ROUNDED);

        window.runTask(TASK)
                .seesIn("#run-status", "Verified")
                .seesIn("#node-theme-system-agent", "Theme system", "Done", "design.md")
                .seesIn("#node-verify", "1 of 1 check passed")
                .seesIn("#diff", BUTTON, "border-radius: $radius;")
                .seesIn("#review", "Passed", TestApp.CHECK)
                .seesIn("#decision-feed", ScriptedAgents.ADVICE);
        assertThat(app.repo.read(BUTTON)).isEqualTo(ORIGINAL);

        window.click("Split").seesIn("#diff", "border-radius: $radius;", "}");

        window.click("Apply").sees("Applied to your checkout");
        assertThat(app.repo.read(BUTTON)).isEqualTo(ROUNDED);

        window.click("#run-worked").seesIn("#runs", "Worked").seesIn(".learned", "% → ");
        window.close();
        app.restart();
        window = TestWindow.on(app).seesIn("#runs", TASK, "Worked").sees("Applied to your checkout");
    }

    @Test
    void aRunOfAnotherProcessStreamsInLiveAndCanBeCancelled() {
        app.agents.edit(RunFlowTest::writeSlowlyForEver);
        Runs elsewhere =
                app.anotherProcess().open(app.repo.root(), Progress.SILENT).runs();
        window.sees("No runs yet");
        // JavaFX holds some listeners weakly, and a view that relies on one goes deaf only after a collection.
        System.gc();

        RunId run = elsewhere.start(RunRequest.of(TASK, "cli")).runId();

        window.seesIn("#runs", TASK, "Running").sees("from a terminal").seesIn("#model-words", "outline: none;");
        assertThat(window.has(".edge:flowing")).isTrue();
        window.click("#timeline")
                .press(KeyCode.HOME)
                .seesIn("#timeline", "Started with")
                .click("#node-implement");
        String words = window.text("#model-words");
        window.until(
                "more words",
                () -> Optional.of(((Label) window.stage().getScene().lookup("#model-words")).getText())
                        .filter(now -> !now.equals(words)));
        window.seesIn("#timeline", "Started with");
        window.askToClose().seesIn(".modal", "1 task still under way", TASK, "from a terminal");
        window.press(KeyCode.ENTER).seesNo("still under way");
        window.click("Cancel").seesIn("#run-status", "Cancelled").seesIn("#node-implement", "Stopped");
        assertThat(window.has(".edge:flowing")).isFalse();
        assertThat(elsewhere.get(run).summary().status()).isEqualTo(RunStatus.CANCELLED);
        window.askToClose().awaitClosed();
    }

    @Test
    void theGraphRestsWhenARunIsOverThoughNoEventSaysSo() {
        try (Database database = TestMongo.open(app.databaseName)) {
            ProjectId project = app.session().project().id();
            var store = new MongoRunStore(database, project);
            var run = new RunId(Id.randomValue());
            store.create(
                    RunSummary.queued(run, project, RunRequest.of(TASK, "cli"), "elsewhere", Instant.now()),
                    TestApp.PATIENCE);
            store.markRunning(run, 1);
            store.append(new RecordedEvent(run, 1, Instant.now(), AgentId.RESEARCH, new RunEvent.Spawned(1, "")));
            window.seesIn("#node-research", "Starting");

            store.end(run, new RunStore.Ending(RunStatus.CANCELLED, "", null, 1, List.of(), List.of(), Instant.now()));
        }

        window.seesIn("#node-research", "Stopped").seesIn("#node-verify", "Not reached");
        assertThat(window.has(".edge:flowing")).isFalse();
    }

    @Test
    void aCorrectionBecomesARuleThatTheRetryIsGiven() {
        String note = "Round corners with the pill radius";
        app.agents.edit(ROUNDED, ROUNDED.replace("$radius", "$pill"));
        window.runTask(TASK).click("#run-failed").find("#run-note");

        window.type(note).press(KeyCode.ENTER).seesIn(".learned", "New rule", note);
        window.press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F);
        window.click("Retry with this correction")
                .sees("retry with a correction")
                .seesIn("#diff", "$pill");

        assertThat(app.editRequests().getLast().text()).contains(note);

        window.click("Apply").sees("Applied to your checkout");
        window.press(KeyCode.SHORTCUT, KeyCode.Z).sees("Undid the Apply");
        assertThat(app.repo.read(TestApp.BUTTON)).isEqualTo(TestApp.ORIGINAL);

        window.click("#node-theme-system-agent").seesIn("#inspector", "Precedents offered", "Follow", note);
    }

    @Test
    void aFinishedRunCanBeJudgedInspectedAndReplayed() {
        app.agents.edit(ROUNDED);
        window.runTask(TASK).seesIn("#run-status", "Verified");

        aVerdictOnOneDecisionCanBeUndone();
        aReplayMovesNoNodeAndTheGraphZoomsAndFitsAgain();
        theInspectorOpensTheSentPassagesAndTheExactPrompt();
    }

    private void aVerdictOnOneDecisionCanBeUndone() {
        window.click("#verdict-theme-system-agent #decision-failed")
                .seesIn("#verdict-theme-system-agent", "What was learned");
        assertThat(advice().evidence().outcome()).isEqualTo(Result.FAILURE);

        window.click("Undo").seesNo("What was learned");

        assertThat(advice().evidence().failures()).isZero();
    }

    @Test
    void aRejectedRunShowsItsLoopAndTheOutputOfItsCheckAndCanBeDiscarded() {
        app.agents.edit(HEX, HEX.replace("ff0000", "ee0000"), HEX.replace("ff0000", "dd0000"));

        window.runTask(TASK)
                .seesIn("#run-status", "Rejected")
                .seesIn("#graph", "attempt 3")
                .seesIn("#review", "button.scss:3", "#dd0000");
        window.click("Discard").sees("Discarded");

        assertThat(app.repo.read(BUTTON)).isEqualTo(ORIGINAL);
    }

    @Test
    void aBrokenGuardShowsBesideApplyWithItsLine() {
        Decisions decisions = app.session().decisions();
        DecisionId rule = decisions
                .record(Decisions.NewDecision.byPerson(new Statement(TASK, "Never round by pixels", "")))
                .decisionId();
        decisions.promote(rule);
        decisions.guard(rule, new Guard("*.scss", Guard.Kind.FORBIDDEN, "\\dpx"));
        app.agents.edit(Stream.of("4px", "5px", "6px")
                .map(size -> ROUNDED.replace("$radius", size))
                .toArray(String[]::new));

        window.runTask(TASK)
                .seesIn("#run-status", "Rejected")
                .seesIn("#review", "Guard broken", "Never round by pixels", "line 3", "Apply")
                .seesIn("#node-verify", "A guard is broken");
    }

    private void anApplyThatConflictsNamesTheFileAndChangesNothing() {
        app.repo.write(BUTTON, HEX);

        window.press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.A).seesIn(".notice.tone-danger", BUTTON);

        assertThat(app.repo.read(BUTTON)).isEqualTo(HEX);
    }

    @Test
    void aRunThatTheModelServerEndedCanBeResumedAndRunAgain() {
        app.agents.edit(ScriptedReply.status(404, "model not found")).edit(ROUNDED);

        window.runTask(TASK).seesIn("#run-status", "Error").click("Resume");

        window.seesIn("#run-status", "Verified").seesIn("#diff", "$radius");

        anEarlierTaskCanBeRunAgainWithoutMemory();
    }

    @Test
    void aQuestionGetsAnAnswerAndNeedsNoImplement() {
        app.agents.fill("kind", "explain");

        app.ollama.answer(
                chat -> chat.format().has("properties") ? app.agents.apply(chat) : ScriptedReply.text(ANSWER));

        window.runTask("Where is the button's look set?")
                .seesIn("#answer", "styles/button.scss", "<button>", "2.", "color: $brand;", "__init__")
                .seesIn("#node-implement", "Not needed")
                .seesIn("#node-orchestrator", "No expert needed")
                .seesIn("#review", "How did it turn out?");

        assertThat(window.text("#answer") + window.text("#review")).doesNotContain("**", "`");

        assertThat(window.has("Apply")).isFalse();
    }

    private void theInspectorOpensTheSentPassagesAndTheExactPrompt() {
        window.click("#node-theme-system-agent");

        window.click("docs/design.md")
                .seesIn(".modal", "Sent whole", "Never write a hex colour.")
                .press(KeyCode.ESCAPE);
        window.click("#node-implement")
                .click(".prompt")
                .seesIn(".modal", "Task", "token")
                .click("Raw");

        ScriptedOllama.Chat plan = app.ollama.chats().stream()
                .filter(chat -> chat.asksFor("steps"))
                .findFirst()
                .orElseThrow();
        window.seesIn(".modal", plan.lastMessage().strip());
    }

    private void aReplayMovesNoNodeAndTheGraphZoomsAndFitsAgain() {
        window.click("Timeline");
        Bounds fitted = window.place("#node-verify");

        window.click("#scrubber").press(KeyCode.HOME).seesIn("#node-verify", "Waiting");

        assertThat(window.place("#node-verify")).isEqualTo(fitted);
        assertThat(window.text("#timeline")).contains("Started").doesNotContain("Decided");
        window.click("#replay").seesIn("#node-research", "Done");
        window.click("#scrubber").press(KeyCode.HOME);
        window.click("Go to the end").seesIn("#node-verify", "Done");

        window.click("#node-implement").press(KeyCode.SHORTCUT, KeyCode.EQUALS).press(KeyCode.SHORTCUT, KeyCode.EQUALS);
        assertThat(window.place("#node-verify").getWidth()).isGreaterThan(fitted.getWidth() * 1.5);
        assertThat(window.place("#graph").contains(window.place("#node-verify")))
                .isFalse();
        window.press(KeyCode.TAB);
        assertThat(window.place("#graph").contains(window.place("#node-verify")))
                .isTrue();
        window.click("Fit the graph");
        assertThat(window.place("#node-verify")).isEqualTo(fitted);
    }

    private void anEarlierTaskCanBeRunAgainWithoutMemory() {
        app.agents.edit(ROUNDED);

        window.click("Start a new task instead")
                .click("#use-memory")
                .press(KeyCode.SHORTCUT, KeyCode.N)
                .press(KeyCode.UP)
                .press(KeyCode.ENTER)
                .sees("without memory");

        assertThat(app.session().runs().list(0, 1).getFirst().request())
                .isEqualTo(new RunRequest(TASK, false, "window", null));
    }

    @Test
    void aRunThatEndsOutOfSightAsksForReviewAndIsNotAppliedOverAConflict() {
        app.agents.edit(ROUNDED, ROUNDED);
        window.runTask(TASK).seesIn("#run-status", "Verified");

        app.run("Round the button off");

        window.seesIn(".toast", "Ready for review: Round the button off").seesIn("#run-task", TASK);
        assertThat(TestWindow.onFx(window.stage()::getTitle)).startsWith("(2) shop");
        window.click(".toast .action").seesIn("#run-task", "Round the button off");

        anApplyThatConflictsNamesTheFileAndChangesNothing();
    }

    private Decision advice() {
        return app.session()
                .agents()
                .get(new AgentId("theme-system-agent"))
                .decisions()
                .getFirst();
    }

    private static void writeSlowlyForEver(ScriptedOllama.Chat chat, LoopbackServer.Call call) throws IOException {
        for (int line = 0; ; line++) {
            call.line(Map.of(
                    "message",
                    Map.of("role", "assistant", "content", ".b" + line + " { outline: none; }\n"),
                    "done",
                    false));
            LockSupport.parkNanos(Duration.ofMillis(400).toNanos());
        }
    }
}
