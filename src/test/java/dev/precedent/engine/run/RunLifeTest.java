package dev.precedent.engine.run;

import static dev.precedent.testing.TestApp.BUTTON;
import static dev.precedent.testing.TestApp.HEX;
import static dev.precedent.testing.TestApp.PATIENCE;
import static dev.precedent.testing.TestApp.ROUNDED;
import static dev.precedent.testing.TestApp.TASK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.precedent.engine.api.Runs;
import dev.precedent.engine.port.RunStore;
import dev.precedent.model.AgentId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.PrecedentException.Kind;
import dev.precedent.model.Progress;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.mongo.Database;
import dev.precedent.mongo.MongoRunStore;
import dev.precedent.testing.ScriptedReply;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestMongo;
import dev.precedent.testing.TestRepo;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunLifeTest {
    @AutoClose
    private final TestApp app;

    private final Runs runs;

    RunLifeTest(@TempDir Path scratch) {
        app = new TestApp(scratch);
        runs = app.session().runs();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n\t", "\uFEFF", "..."})
    void anEmptyTaskBeginsNoRunAndCallsNoModel(String task) {
        assertRefused(task, Kind.BAD_INPUT, "The task is empty");
    }

    @Test
    void aTaskPastTheLimitIsRefused() {
        assertRefused("x".repeat(RunRequest.LIMIT + 1), Kind.BAD_INPUT, "at most 8,000 characters");
    }

    @Test
    void changedChecksMustBeTrustedAgain() {
        app.repo.write("precedent.yaml", "checks: [touch ran]\n");

        assertRefused(TASK, Kind.BAD_INPUT, "precedent trust");
    }

    @Test
    void aMissingDocStopsTheRunAndNamesTheNearest() {
        app.repo.delete("docs/design.md").write("docs/designs.md", "# Design\n");

        assertRefused(TASK, Kind.BAD_INPUT, "docs/designs.md");
    }

    @Test
    void aMissingModelIsAServiceFault() {
        app.ollama.uninstallAll();

        assertRefused(TASK, Kind.UNAVAILABLE, "precedent setup");
    }

    @Test
    void aPromptThatTheServerWouldCutEndsTheRun() {
        app.agents.edit(ScriptedReply.contextOverflow());

        RunSummary run = app.run(TASK).summary();

        assertThat(run.status()).isEqualTo(RunStatus.ERROR);
        assertThat(run.message()).contains("does not fit");
    }

    @Test
    void aRunWhoseServerDiedResumesFromItsLastFinishedStep() {
        app.agents.edit(HEX).edit(ScriptedReply.diesAfter("```\n.button {")).edit(ROUNDED);
        RunSummary died = app.run(TASK).summary();
        assertThat(died.status()).isEqualTo(RunStatus.ERROR);
        assertThat(died.fault()).isEqualTo(Kind.UNAVAILABLE);
        int asked = app.ollama.chats().size();

        app.repo.git("config", "user.name", "A teammate");
        assertThatThrownBy(() -> app.anotherProcess()
                        .open(app.repo.root(), Progress.SILENT)
                        .runs()
                        .resume(died.runId()))
                .hasMessageContaining("started by " + TestRepo.AUTHOR);
        app.repo.git("config", "user.name", TestRepo.AUTHOR);
        Run resumed = resumed(died.runId());

        assertThat(resumed.summary().status()).isEqualTo(RunStatus.VERIFIED);
        assertThat(resumed.summary().attempts()).isEqualTo(2);
        assertThat(app.ollama.chats().stream().skip(asked))
                .satisfiesExactly(
                        edit -> assertThat(edit).isEqualTo(app.editRequests().getLast()),
                        question -> assertThat(question.asksFor("meant")).isTrue());
        assertThat(app.editRequests().getLast().lastMessage()).contains(HEX.strip());
    }

    @Test
    void aBusyServerOrAStreamWithoutDoneEndsARunThatCanBeResumed() {
        app.agents.edit(Collections.nCopies(6, ScriptedReply.busy()).toArray(ScriptedReply[]::new));
        app.agents.edit(ScriptedReply.endsWithoutDone("```\n" + HEX + "```\n")).edit(ROUNDED);
        RunSummary busy = app.run(TASK).summary();
        assertThat(busy.status()).isEqualTo(RunStatus.ERROR);
        assertThat(busy.fault()).isEqualTo(Kind.UNAVAILABLE);

        Run unfinished = resumed(busy.runId());
        assertThat(unfinished.summary().status()).isEqualTo(RunStatus.ERROR);
        assertThat(unfinished.trace().diff()).isEmpty();

        assertThat(resumed(busy.runId()).summary().status()).isEqualTo(RunStatus.VERIFIED);
    }

    @Test
    void aModelThatLoopsIsAskedAgain() {
        app.agents
                .edit(ScriptedReply.endsWithoutDone("```\n.button {" + " 0".repeat(31)))
                .edit(ROUNDED);

        Run run = app.run(TASK);

        assertThat(run.summary().status()).isEqualTo(RunStatus.VERIFIED);
        assertThat(app.editRequests().getLast().lastMessage()).contains("it was cut off");
    }

    @Test
    void aNamesakesEditIsNotResumedHereThoughTheRunBeganHere() {
        app.agents.edit(HEX).edit(ScriptedReply.diesAfter("```"));
        Run own = app.run(TASK);
        RunId run = own.summary().runId();
        var theirs = new RunEvent.Edited(2, own.trace().diff().replace("#ff0000", "#00ff00"));
        try (Database database = TestMongo.open(app.databaseName)) {
            new MongoRunStore(database, own.summary().project())
                    .append(new RecordedEvent(
                            run, own.trace().events().size() + 1, Instant.now(), AgentId.IMPLEMENT, theirs));
        }

        assertThatThrownBy(() -> runs.resume(run)).hasMessageContaining("another machine");
    }

    @Test
    void lastIsOnesOwnRunThoughATeammateHasStartedOneSince() {
        RunId own = storedRunOf(TestRepo.AUTHOR, Instant.EPOCH);
        storedRunOf("A teammate", Instant.now());

        assertThat(runs.resolve("last")).isEqualTo(own);
        assertThat(app.session().verdicts().resolve("last")).isEqualTo(Subject.of(own));
    }

    @Test
    void aRunWhoseLeaseExpiredIsInterruptedAndCanBeResumed() {
        RunSummary orphan = RunSummary.queued(
                RunId.random(),
                app.session().project().id(),
                RunRequest.of(TASK, "cli"),
                TestRepo.AUTHOR,
                Instant.EPOCH);
        try (Database database = TestMongo.open(app.databaseName)) {
            new MongoRunStore(database, orphan.project()).create(orphan, Duration.ofMillis(1));
        }
        assertThat(runs.await(orphan.runId(), PATIENCE).summary().status()).isEqualTo(RunStatus.INTERRUPTED);
        app.agents.edit(ROUNDED);

        assertThat(resumed(orphan.runId()).summary().status()).isEqualTo(RunStatus.VERIFIED);
    }

    @Test
    void anotherProcessCanCancelARunThatWaitsOnTheModel() {
        RunId run = startHanging();

        Run cancelled = app.anotherProcess()
                .open(app.repo.root(), Progress.SILENT)
                .runs()
                .cancel(run);

        assertThat(cancelled.summary().status()).isEqualTo(RunStatus.CANCELLED);
        await().atMost(PATIENCE).until(() -> app.ollama.openRequests() == 0);
        assertThatThrownBy(() -> runs.apply(run)).hasMessageContaining("no finished change");
    }

    @Test
    void aQueuedRunCanBeCancelledWhileAnotherHasTheModel() {
        RunId first = startHanging();
        RunId queued = runs.start(RunRequest.of(TASK, "cli")).runId();

        assertThat(runs.cancel(queued).summary().status()).isEqualTo(RunStatus.CANCELLED);
        assertThat(runs.get(first).summary().status()).isEqualTo(RunStatus.RUNNING);
    }

    @Test
    void closingTheAppRecordsItsRunsAsCancelled() {
        RunId run = startHanging();

        app.restart();

        assertThat(app.session().runs().get(run).summary().status()).isEqualTo(RunStatus.CANCELLED);
    }

    @Test
    void anApplyThatConflictsChangesNothingAndNamesTheFile() {
        app.agents.edit(ROUNDED);
        RunId run = app.run(TASK).summary().runId();
        String edited = ".button {\n  padding: 0;\n  margin: 0;\n}\n";
        app.repo.write(BUTTON, edited);

        assertThatThrownBy(() -> runs.apply(run)).hasMessageContaining(BUTTON);

        assertThat(app.repo.read(BUTTON)).isEqualTo(edited);
        assertThat(runs.get(run).summary().disposition()).isEqualTo(RunSummary.Disposition.PENDING);
    }

    @Test
    void aDiscardedRunCanStillBeAppliedButAnAppliedOneNotDiscarded() {
        app.agents.edit(ROUNDED);
        RunId run = app.run(TASK).summary().runId();

        assertThat(runs.discard(run).summary().disposition()).isEqualTo(RunSummary.Disposition.DISCARDED);
        assertThat(runs.apply(run).summary()).isEqualTo(runs.apply(run).summary());
        assertThatThrownBy(() -> runs.discard(run)).hasMessageContaining("already applied");
    }

    @Test
    void aRunIsFoundByAPrefixOfItsIdOrAsTheLast() {
        RunId run = app.run("Where is the button styled?").summary().runId();

        assertThat(runs.resolve(run.abbreviated().toUpperCase(Locale.ROOT))).isEqualTo(run);
        assertThat(runs.resolve("last")).isEqualTo(run);
        assertThatThrownBy(() -> runs.resolve(".*")).hasMessageContaining("no run");
    }

    private Run resumed(RunId run) {
        runs.resume(run);
        return runs.await(run, PATIENCE);
    }

    private RunId startHanging() {
        app.agents.edit(ScriptedReply.hangs());
        RunId run = runs.start(RunRequest.of(TASK, "cli")).runId();
        await().atMost(PATIENCE).until(() -> !app.editRequests().isEmpty());
        return run;
    }

    private void assertRefused(String task, Kind kind, String words) {
        assertThatThrownBy(() -> app.run(task))
                .isInstanceOfSatisfying(
                        PrecedentException.class, e -> assertThat(e.kind()).isEqualTo(kind))
                .hasMessageContaining(words);
        assertThat(runs.list(0, 1)).isEmpty();
        assertThat(app.ollama.chats()).isEmpty();
    }

    private RunId storedRunOf(String author, Instant at) {
        RunSummary run =
                RunSummary.queued(RunId.random(), app.session().project().id(), RunRequest.of(TASK, "cli"), author, at);
        try (Database database = TestMongo.open(app.databaseName)) {
            var store = new MongoRunStore(database, run.project());
            store.create(run, PATIENCE);
            store.end(
                    run.runId(),
                    new RunStore.Ending(
                            RunStatus.ERROR, "Ollama stopped.", Kind.UNAVAILABLE, 1, List.of(), List.of(), at));
        }
        return run.runId();
    }
}
