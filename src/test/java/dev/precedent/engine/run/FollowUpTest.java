package dev.precedent.engine.run;

import static dev.precedent.model.run.RunSummary.Disposition.APPLIED;
import static dev.precedent.model.run.RunSummary.Disposition.PENDING;
import static dev.precedent.testing.TestApp.BUTTON;
import static dev.precedent.testing.TestApp.CARD;
import static dev.precedent.testing.TestApp.ORIGINAL;
import static dev.precedent.testing.TestApp.ROUNDED;
import static dev.precedent.testing.TestApp.TASK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.engine.api.Runs;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.RunStore;
import dev.precedent.engine.port.Worktree;
import dev.precedent.model.AgentId;
import dev.precedent.model.RunId;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.knowledge.Use;
import dev.precedent.model.run.ImplementerKind;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.TouchUp;
import dev.precedent.mongo.Database;
import dev.precedent.mongo.MongoKnowledgeStore;
import dev.precedent.mongo.MongoRunStore;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestMongo;
import dev.precedent.testing.TestSearch;
import dev.precedent.workspace.GitCheckout;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FollowUpTest {
    private static final String ROUNDER = ROUNDED.replace("$radius", "$radius-lg");
    private static final String MOVED = "styles/parts/button.scss";

    @AutoClose
    private final TestApp app;

    @AutoClose
    private final Database database;

    private final Runs runs;
    private final RunStore store;
    private final Checkout checkout;

    FollowUpTest(@TempDir Path scratch) {
        app = new TestApp(scratch);
        runs = app.session().runs();
        checkout = new GitCheckout(app.repo.root(), app.home, TestSearch.VOCABULARY);
        database = TestMongo.open(app.databaseName);
        store = new MongoRunStore(database, checkout.project().id());
    }

    @Test
    void aFollowUpInheritsTheChangeAndTheSettingsAndARetryKeepsThem() {
        app.agents.edit(ROUNDED, ROUNDER, ROUNDER);
        Run first = app.run(new RunRequest(TASK, false, "cli", null, List.of(), ImplementerKind.PLANNED, null));
        RunId id = first.summary().runId();

        Run second = runs.await(runs.followUp(id, TASK, List.of(BUTTON), "cli").runId(), TestApp.PATIENCE);

        assertThat(second.summary().request())
                .isEqualTo(new RunRequest(TASK, false, "cli", null, List.of(BUTTON), ImplementerKind.PLANNED, id));
        assertThat(second.trace().all(RunEvent.Continued.class))
                .containsExactly(new RunEvent.Continued(
                        List.of(TASK), List.of(BUTTON), first.trace().diff()));
        assertThat(second.trace().diff())
                .contains("+  border-radius: $radius-lg;")
                .doesNotContain("-  border");
        RunId failed = second.summary().runId();
        assertThat(runs.retry(failed, "cli").request())
                .isEqualTo(new RunRequest(TASK, true, "cli", failed, List.of(BUTTON), ImplementerKind.PLANNED, id));
    }

    @Test
    void applyingAFollowUpAppliesTheRunsBeforeItAndUndoTakesAllBack() {
        RunId first = act(null, files -> files.write(BUTTON, ROUNDED));
        RunId answer = act(first, _ -> {});
        RunId last = act(answer, files -> {
            files.move(BUTTON, MOVED);
            files.delete(CARD);
        });

        runs.apply(last);
        assertThat(app.repo.read(MOVED)).isEqualTo(ROUNDED);
        assertThat(dispositions(first, answer, last)).containsExactly(APPLIED, PENDING, APPLIED);
        assertThatThrownBy(() -> runs.undo(first)).hasMessageContaining("Undo run " + last.abbreviated());

        runs.undo(last);
        assertThat(app.repo.git("status", "--porcelain")).isEmpty();
        assertThat(dispositions(first, last)).containsOnly(PENDING);
        runs.apply(first);
        runs.undo(first);
    }

    @Test
    void aFollowUpAddsOnlyItsOwnPartToARunThatWasAppliedMeanwhile() {
        RunId first = act(null, files -> {
            files.move(BUTTON, MOVED);
            files.write(MOVED, ROUNDED);
        });
        RunId second = act(first, files -> files.write(MOVED, ROUNDER));
        runs.apply(first);
        RunId third = act(second, files -> files.delete(CARD));
        assertThat(runs.get(third).summary().changedFiles()).containsExactly(CARD, MOVED);

        for (RunId next : List.of(second, third)) {
            runs.apply(next);
            assertThat(app.repo.read(MOVED)).isEqualTo(ROUNDER);
            runs.undo(next);
            assertThat(app.repo.read(MOVED)).isEqualTo(ROUNDED);
            assertThat(dispositions(first, second, third)).containsExactly(APPLIED, PENDING, PENDING);
        }
        runs.undo(first);
        assertThat(app.repo.git("status", "--porcelain")).isEmpty();
    }

    @Test
    void undoingTheEarlierRunFirstDoesNotBringItBackLater() {
        RunId first = act(null, files -> files.write(BUTTON, ROUNDED));
        RunId second = act(first, files -> files.delete(CARD));
        runs.apply(first);
        runs.apply(second);

        runs.undo(first);
        assertThat(app.repo.git("status", "--porcelain")).isEqualTo(" D " + CARD);
        runs.undo(second);
        assertThat(app.repo.git("status", "--porcelain")).isEmpty();
    }

    @Test
    void aFollowUpOfAnAppliedRunStartsFromTheCheckoutAndNeedsThatRun() {
        RunId first = act(null, files -> files.write(BUTTON, ROUNDED));
        runs.apply(first);
        RunId second = act(first, files -> files.delete(CARD));
        assertThat(runs.get(second).summary().changedFiles()).containsExactly(CARD);

        runs.undo(first);

        assertThatThrownBy(() -> runs.apply(second)).hasMessageContaining("Apply that one first");
        assertThatThrownBy(() -> runs.undo(first)).hasMessageContaining("nothing to undo");
    }

    @Test
    void aChangeThatNoLongerFitsEndsTheFollowUpWithItsReason() {
        RunId first = act(null, files -> files.write(BUTTON, ROUNDED));
        app.repo.write(BUTTON, "mine\n");

        RunSummary ended = runs.await(
                        runs.followUp(first, TASK, List.of(), "cli").runId(), TestApp.PATIENCE)
                .summary();

        assertThat(ended.status()).isEqualTo(RunStatus.ERROR);
        assertThat(ended.message()).contains("no longer fits", BUTTON);
        assertThatThrownBy(() -> runs.followUp(ended.runId(), TASK, List.of(), "cli"))
                .hasMessageContaining("Follow up run " + first.abbreviated());
    }

    @Test
    void aChangeFromElsewhereMustBeAppliedBeforeItIsFollowedUp() {
        RunId first = act(null, files -> files.write(BUTTON, ROUNDED));
        app.repo.git("config", "user.name", "Someone else");

        assertThatThrownBy(() -> runs.followUp(first, TASK, List.of(), "cli")).hasMessageContaining("was started by");
        assertThat(runs.list(0, 5)).hasSize(1);
    }

    @Test
    void anUndoLeavesNothingAppliedAndNothingToReview() {
        app.agents.edit(ROUNDED);
        RunId run = app.run(TASK).summary().runId();
        runs.apply(run);
        app.repo.write(BUTTON, ORIGINAL);
        app.session().reviews().scan();
        assertThat(app.session().reviews().open()).hasSize(1);

        assertThat(runs.undo(run).summary().awaitsReview()).isTrue();

        assertThat(app.session().reviews().open()).isEmpty();
        app.session().reviews().scan();
        assertThat(app.session().reviews().open()).isEmpty();
        assertThat(new MongoKnowledgeStore(database, checkout.project().id())
                        .stores()
                        .evidence()
                        .usesUnder(Subject.of(run)))
                .isNotEmpty()
                .noneMatch(Use::applied);
    }

    @Test
    void aFileThatNoLongerFitsCanBeLeftOutAndTheRestAppliedAndUndone() {
        RunId first = act(null, files -> {
            files.write(BUTTON, ROUNDED);
            files.write("notes.txt", "Rounded\n");
        });
        app.repo.write(BUTTON, "// Mine\n");

        RunId rest = runs.touchUp(first, new TouchUp.LeaveOut(List.of(BUTTON))).runId();
        assertThat(runs.await(rest, TestApp.PATIENCE).summary().changedFiles()).containsExactly("notes.txt");

        runs.apply(rest);
        assertThat(app.repo.read("notes.txt")).isEqualTo("Rounded\n");
        assertThat(app.repo.read(BUTTON)).isEqualTo("// Mine\n");

        runs.undo(rest);
        assertThat(app.repo.exists("notes.txt")).isFalse();
        assertThat(app.repo.read(BUTTON)).isEqualTo("// Mine\n");
    }

    private List<RunSummary.Disposition> dispositions(RunId... ids) {
        return Stream.of(ids).map(id -> runs.get(id).summary().disposition()).toList();
    }

    /// A finished run in which the test does the agents' work. One that changes nothing has answered.
    private RunId act(@Nullable RunId earlier, Consumer<Worktree> work) {
        RunId id = RunId.random();
        var request = new RunRequest(TASK, true, "cli", null, List.of(), null, earlier);
        var run = RunSummary.queued(id, checkout.project().id(), request, checkout.author(), Instant.now());
        store.create(run, TestApp.PATIENCE);
        var journal = new StoredJournal(store, id, List.of(), InstantSource.system());
        try (Worktree files = checkout.createWorktree(id, List.of())) {
            new FollowUps(checkout, store).takeUp(run, List.of(), files, journal);
            work.accept(files);
            if (!files.checkpoint().isEmpty()) {
                checkout.markAsOwn(id, files.diff());
                journal.record(AgentId.IMPLEMENT, new RunEvent.Edited(1, files.diff()));
            }
        }
        journal.close();
        List<String> changed = Diff.parse(journal.trace().diff()).paths();
        RunStatus status = changed.isEmpty() ? RunStatus.ANSWERED : RunStatus.UNVERIFIED;
        store.end(id, new RunStore.Ending(status, "", null, 1, List.of(), changed, Instant.now()));
        return id;
    }
}
