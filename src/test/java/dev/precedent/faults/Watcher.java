package dev.precedent.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.precedent.app.DatabaseWiring;
import dev.precedent.app.ModelWiring;
import dev.precedent.app.PrecedentApp;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Precedent;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.port.EvidenceStore;
import dev.precedent.engine.port.RunStore;
import dev.precedent.learning.evidence.TrackRecord;
import dev.precedent.model.AgentId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.RunId;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.knowledge.Use;
import dev.precedent.model.live.Change;
import dev.precedent.model.live.Following;
import dev.precedent.model.live.Subscription;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.mongo.Database;
import dev.precedent.mongo.MongoKnowledgeStore;
import dev.precedent.mongo.MongoRunStore;
import dev.precedent.services.Folders;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestMongo;
import dev.precedent.testing.TestSearch;
import dev.precedent.ui.TestWindow;
import dev.precedent.ui.state.ProjectState;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/// The window's process, without its controls: the app, its chores, and the live state that every page draws from.
/// It stays open through all the kills, and is also the harness's way into the database.
final class Watcher implements AutoCloseable {
    private final Precedent app;
    private final Session session;
    private final RunStore runs;
    private final EvidenceStore evidence;
    private final ProjectState state = new ProjectState();
    private final List<RecordedEvent> heard = new ArrayList<>();
    private final Subscription following;
    private final Subscription chores;
    private int snapshots;

    Watcher(Developer developer) {
        Folders folders = TestMongo.folders(developer.home());
        var wiring = new DatabaseWiring(folders, developer.env());
        app = new PrecedentApp(folders, wiring, new ModelWiring(folders, developer.env()), TestSearch.EMBEDDER);
        session = app.open(developer.repo().root(), Progress.SILENT);
        Database database = wiring.open(Progress.SILENT);
        runs = new MongoRunStore(database, session.project().id());
        evidence = new MongoKnowledgeStore(database, session.project().id())
                .stores()
                .evidence();
        following = TestWindow.onFx(() -> {
            state.observeEvents(heard::addAll);
            state.runs().observe(delta -> snapshots += delta.replaced() ? 1 : 0);
            return state.follow(session.live());
        });
        await().atMost(TestApp.PATIENCE).until(() -> TestWindow.onFx(state.loaded()::get));
        chores = session.chores().inBackground(Progress.SILENT);
    }

    Session session() {
        return session;
    }

    List<Decision> decisions() {
        return session.decisions().list(Decisions.Filter.ALL, 0, Integer.MAX_VALUE);
    }

    List<RecordedEvent> eventsOf(RunId run) {
        return runs.events(run);
    }

    List<Use> usesUnder(RunId run) {
        return evidence.usesUnder(Subject.of(run));
    }

    /// On a busy machine, a restart can take longer than one request waits.
    void awaitDatabase() {
        await().atMost(TestApp.PATIENCE)
                .ignoreException(PrecedentException.class)
                .untilAsserted(() -> runs.list(0, 1));
    }

    /// The database as it stands, read afresh.
    Change.Snapshot snapshot() {
        var taken = new CompletableFuture<Change.Snapshot>();
        try (Subscription _ = session.live().follow(Following.VISIBLE, (change, _) -> {
            if (change instanceof Change.Snapshot snapshot) {
                taken.complete(snapshot);
            }
        })) {
            return taken.orTimeout(TestApp.PATIENCE.toSeconds(), TimeUnit.SECONDS)
                    .join();
        }
    }

    /// A finished run from another machine, so that no home here has the files that it began on.
    void storeTeammatesRun(RunId run, String diff) {
        Instant now = Instant.now();
        runs.create(
                RunSummary.queued(run, session.project().id(), RunRequest.of("Add a row", "cli"), "Cy", now),
                TestApp.PATIENCE);
        runs.append(new RecordedEvent(run, 1, now, AgentId.IMPLEMENT, new RunEvent.Edited(1, diff)));
        runs.end(
                run,
                new RunStore.Ending(
                        RunStatus.UNVERIFIED,
                        "",
                        null,
                        1,
                        List.of(),
                        Diff.parse(diff).paths(),
                        now));
    }

    /// A verdict that counted twice, or only in part, would leave evidence that does not follow from the records.
    void assertEvidenceFollowsFromVerdicts() {
        Change.Snapshot stored = snapshot();
        var trackRecord = new TrackRecord(
                evidence.usesOf(
                        stored.decisions().stream().map(Decision::decisionId).toList()),
                stored.outcomes());
        stored.decisions()
                .forEach(decision -> assertThat(decision.evidence())
                        .as("The evidence of %s", decision.decisionId())
                        .isEqualTo(trackRecord.evidence(decision)));
    }

    /// Returns how many rows and events were compared.
    int assertEqualToDatabase() {
        chores.close();
        Change.Snapshot stored = snapshot();
        List<RecordedEvent> events = stored.runs().stream()
                .flatMap(run -> runs.events(run.runId()).stream())
                .toList();
        List<Object> expected = Stream.of(
                        stored.runs(),
                        stored.decisions(),
                        stored.patterns(),
                        stored.outcomes(),
                        stored.reviews(),
                        events)
                .<Object>flatMap(List::stream)
                .toList();
        await().atMost(TestApp.PATIENCE).untilAsserted(() -> {
            var surplus = new HashMap<Object, Integer>();
            TestWindow.onFx(this::shown).forEach(row -> surplus.merge(row, 1, Integer::sum));
            expected.forEach(row -> surplus.merge(row, -1, Integer::sum));
            surplus.values().removeIf(count -> count == 0);
            assertThat(surplus)
                    .as("Rows that the window has too often or too seldom")
                    .isEmpty();
        });
        assertThat(TestWindow.onFx(state.connected()::get))
                .as("The window is connected")
                .isTrue();
        assertThat(TestWindow.onFx(() -> snapshots))
                .as("Snapshots, which would hide a missed change")
                .isOne();
        return expected.size();
    }

    @Override
    public void close() {
        try (app;
                following) {
            chores.close();
        }
    }

    private List<Object> shown() {
        return Stream.of(
                        state.runs().copy(),
                        state.decisions().copy(),
                        state.patterns().copy(),
                        state.outcomes().copy(),
                        state.reviews().copy(),
                        heard)
                .<Object>flatMap(List::stream)
                .toList();
    }
}
