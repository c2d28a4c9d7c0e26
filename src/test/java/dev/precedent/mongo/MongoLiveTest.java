package dev.precedent.mongo;

import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Updates.set;
import static dev.precedent.mongo.Samples.NOON;
import static dev.precedent.mongo.Samples.OURS;
import static dev.precedent.mongo.Samples.THEIRS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.mongodb.client.model.Filters;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PatternId;
import dev.precedent.model.ProjectId;
import dev.precedent.model.ReviewId;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.live.Activity;
import dev.precedent.model.live.Change;
import dev.precedent.model.live.Following;
import dev.precedent.model.live.Following.Topic;
import dev.precedent.model.live.Subscription;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunStatus;
import dev.precedent.testing.TestMongo;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bson.BsonDocument;
import org.bson.Document;
import org.bson.conversions.Bson;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/// Changes arrive in order, so a test shows that something is not delivered by what is delivered next.
class MongoLiveTest {
    private static final Duration LEASE = Duration.ofMinutes(5);

    private final Database database = TestMongo.freshDatabase();
    private final MongoLive live = new MongoLive(database, OURS, InstantSource.fixed(NOON));
    private final MongoRunStore runs = new MongoRunStore(database, OURS);

    @AfterEach
    void close() {
        live.close();
        database.close();
    }

    @Test
    void snapshotHoldsWhatThisProjectCanSeeAndNothingElse() {
        Decision own = insert("own", OURS);
        insert("private", THEIRS);
        insert("widened", THEIRS);
        update("widened", set("allProjects", true));
        List.of(OURS, THEIRS).forEach(this::writeOneOfEach);

        var snapshot = follow(Following.VISIBLE).next(Change.Snapshot.class);

        assertThat(snapshot.decisions()).contains(own);
        assertThat(ids(snapshot)).containsExactlyInAnyOrder("own", "widened");
        assertThat(snapshot.embeddings()).isEmpty();
        assertThat(snapshot.runs()).containsExactly(Samples.run("ours", OURS, NOON));
        assertThat(snapshot.patterns()).containsExactly(Samples.pattern(OURS));
        assertThat(snapshot.outcomes()).containsExactly(Samples.outcome(OURS));
        assertThat(snapshot.reviews()).containsExactly(Samples.review(OURS));
        assertThat(snapshot.activity()).extracting(Activity::project).containsExactly(OURS);
    }

    @Test
    void deliversThisProjectsChangesAndRemovalsInOrderAndNoOthers() {
        Listener listener = caughtUp(Following.VISIBLE);

        for (ProjectId project : List.of(THEIRS, OURS)) {
            writeOneOfEach(project);
            insert(project.value(), project);
            Stream.of(Schema.PATTERNS, Schema.OUTCOMES, Schema.REVIEWS, Schema.DECISIONS)
                    .forEach(name -> Await.done(database.documents(name).deleteMany(Filters.empty())));
        }

        assertThat(listener.next()).isEqualTo(new Change.RunChanged(Samples.run("ours", OURS, NOON)));
        assertThat(listener.next(Change.EventAdded.class).event().runId()).hasToString("ours");
        assertThat(listener.next(Change.ActivityAdded.class).activity().client())
                .isEqualTo("editor");
        assertThat(Stream.generate(listener::next).limit(8))
                .containsExactly(
                        new Change.PatternChanged(Samples.pattern(OURS)),
                        new Change.OutcomeChanged(Samples.outcome(OURS)),
                        new Change.ReviewChanged(Samples.review(OURS)),
                        new Change.DecisionChanged(Samples.decision("ours", OURS), null),
                        new Change.PatternRemoved(new PatternId("p")),
                        new Change.OutcomeRemoved(Subject.of(new RunId("r1")), Judge.PERSON),
                        new Change.ReviewRemoved(new ReviewId("v")),
                        new Change.DecisionRemoved(new DecisionId("ours")));
    }

    @Test
    void eachWriteAroundTheSnapshotIsHeardExactlyOnce() {
        int count = 200;
        var writing = CompletableFuture.runAsync(() -> IntStream.range(0, count).forEach(i -> insert("d" + i, OURS)));
        await().until(() -> Await.one(database.decisions().countDocuments()) > 0);
        Listener listener = follow(Following.to(Topic.KNOWLEDGE));

        var heard = new ArrayList<>(ids(listener.next(Change.Snapshot.class)));
        while (heard.size() < count) {
            heard.add(nextDecision(listener));
        }

        writing.join();
        assertThat(heard).doesNotHaveDuplicates();
    }

    @Test
    void wideningShowsAnotherProjectsDecisionAndNarrowingTakesItBack() {
        insert("d", THEIRS);
        Listener listener = caughtUp(Following.VISIBLE);

        update("d", set("usageCount", 9));
        update("d", set("allProjects", true));
        update("d", set("allProjects", false));

        assertThat(listener.next(Change.DecisionChanged.class)
                        .decision()
                        .placement()
                        .allProjects())
                .isTrue();
        assertThat(listener.next()).isEqualTo(new Change.DecisionRemoved(new DecisionId("d")));
    }

    @Test
    void sendsOnlyTheTopicsAskedForAndVectorsWithThem() {
        insert("before", OURS);
        runs.create(Samples.run("before", OURS, NOON), LEASE);
        Listener listener = follow(Following.to(Topic.KNOWLEDGE, Topic.EMBEDDINGS));
        var snapshot = listener.next(Change.Snapshot.class);

        runs.create(Samples.run("after", OURS, NOON), LEASE);
        update("before", set("usageCount", 9));

        assertThat(snapshot.runs()).isEmpty();
        assertThat(snapshot.embeddings().get(new DecisionId("before")).vector()).containsExactly(0.6f, -0.8f);
        assertThat(listener.next(Change.DecisionChanged.class).embedding().vector())
                .containsExactly(0.6f, -0.8f);
    }

    @Test
    void renewingALeaseAndPruningEventsAreNoChange() {
        writeOneOfEach(OURS);
        var run = new RunId("held");
        runs.create(Samples.run("held", OURS, NOON), LEASE);
        Listener listener = caughtUp(Following.VISIBLE);

        runs.renew(run, LEASE.plusSeconds(1));
        Await.done(database.events().deleteMany(Filters.empty()));
        runs.markRunning(run, 1);

        assertThat(listener.next(Change.RunChanged.class).run().status()).isEqualTo(RunStatus.RUNNING);
    }

    @Test
    void oversizedEventArrivesCutAndTheStreamGoesOn() {
        Listener listener = caughtUp(Following.to(Topic.EVENTS));
        var run = new RunId("r");

        runs.append(Samples.event(run, 1, new RunEvent.Answered("x".repeat(20_000_000))));
        runs.append(Samples.event(run, 2, new RunEvent.Completed(true)));

        var answer = (RunEvent.Answered)
                listener.next(Change.EventAdded.class).event().event();
        assertThat(answer.text()).startsWith("xxx").endsWith("[The rest was too long to store.]");
        assertThat(listener.next(Change.EventAdded.class).event().sequence()).isEqualTo(2);
    }

    @Test
    void foreignDecisionIsAnnouncedAndLeftOutLiveAndInASnapshot() {
        Listener listener = caughtUp(Following.VISIBLE);

        Await.done(database.decisions().insertOne(BsonDocument.parse("{_id: 1, question: 'q', project: 'theirs'}")));
        Await.done(database.decisions().insertOne(BsonDocument.parse("{_id: 2, question: 'q', chosen: 7}")));

        listener.next(Change.ForeignDecisionSeen.class);
        assertThat(database.takeStrays())
                .extracting(key -> key.asInt32().getValue())
                .containsExactly(2);
        Listener later = follow(Following.VISIBLE);
        assertThat(later.next(Change.Snapshot.class).decisions()).isEmpty();
        later.next(Change.ForeignDecisionSeen.class);
        assertThat(database.takeStrays()).hasSize(1);
    }

    @Test
    void rewrittenDecisionIsAnnouncedAndABrokenOneIsAlsoRemoved() {
        insert("d", OURS);
        Listener listener = caughtUp(Following.VISIBLE);

        update("d", set("chosen", "4px"));
        update("d", set("confidence", "high"));

        assertThat(listener.next(Change.DecisionChanged.class)
                        .decision()
                        .statement()
                        .chosen())
                .isEqualTo("4px");
        listener.next(Change.ForeignDecisionSeen.class);
        assertThat(listener.next()).isEqualTo(new Change.DecisionRemoved(new DecisionId("d")));
        listener.next(Change.ForeignDecisionSeen.class);
    }

    @Test
    void cursorResumesAfterASnapshotAndInTheMiddleOfATransaction() {
        Listener first = caughtUp(Following.VISIBLE);
        String afterSnapshot = first.cursor();
        database.inTransaction(session -> Await.one(database.decisions()
                .insertMany(
                        session,
                        List.of(
                                Samples.stored(Samples.decision("a", OURS)),
                                Samples.stored(Samples.decision("b", OURS))))));
        assertThat(nextDecision(first)).isEqualTo("a");

        assertThat(nextDecision(resume(afterSnapshot))).isEqualTo("a");
        assertThat(nextDecision(resume(first.cursor()))).isEqualTo("b");
    }

    @Test
    void cursorThatCannotBeResumedGivesASnapshot() {
        Listener listener = caughtUp(Following.VISIBLE);
        insert("d", OURS);
        listener.next();
        String[] parts = listener.cursor().split("-", -1);
        String ofOtherTopics = caughtUp(Following.to(Topic.RUNS)).cursor();
        String fromTheFuture = parts[0] + "-7fffffff00000001-";
        String withBadToken = parts[0] + "-" + parts[1] + "-ABC";

        for (String cursor : List.of("", "{$ne: 1}", ofOtherTopics, fromTheFuture, withBadToken)) {
            assertThat(ids(resume(cursor).next(Change.Snapshot.class)))
                    .as(cursor)
                    .containsExactly("d");
        }
    }

    @Test
    void droppedCollectionGivesAFreshSnapshotAndIsMadeWholeAgain() {
        insert("old", OURS);
        writeOneOfEach(OURS);
        var window = new OpenWindow(database, live);
        Listener listener = caughtUp(Following.VISIBLE);

        Await.done(database.decisions().drop());
        assertThat(listener.next(Change.Snapshot.class).decisions()).isEmpty();

        insert("new", OURS);
        Await.done(database.decisions().deleteMany(Filters.empty()));
        assertThat(nextDecision(listener)).isEqualTo("new");
        listener.next(Change.DecisionRemoved.class);
        insert("last", OURS);
        window.assertEndsEqualToDatabase();
    }

    @Test
    void droppedDatabaseGivesAFreshSnapshot() {
        insert("old", OURS);
        writeOneOfEach(OURS);
        var window = new OpenWindow(database, live);
        Listener listener = caughtUp(Following.VISIBLE);

        Await.done(database.mongo().drop());

        listener.skipTo(Change.Snapshot.class, snapshot -> snapshot.decisions().isEmpty());
        insert("new", OURS);
        listener.skipTo(Change.class, change -> change.toString().contains("decisionId=new"));
        window.assertEndsEqualToDatabase();
    }

    @Test
    void changeWithoutItsImageGivesAFreshSnapshot() {
        insert("d", OURS);
        Listener listener = caughtUp(Following.VISIBLE);
        Await.done(database.mongo()
                .runCommand(Document.parse("{collMod: 'decisions', changeStreamPreAndPostImages: {enabled: false}}")));

        Await.done(database.decisions().deleteMany(Filters.empty()));

        assertThat(listener.next(Change.Snapshot.class).decisions()).isEmpty();
    }

    @Test
    void stuckOrThrowingFollowerHoldsNobodyUp() {
        live.follow(Following.VISIBLE, (_, _) -> Await.pause(Duration.ofDays(1)));
        var throwing = new Listener();
        live.follow(Following.VISIBLE, (change, cursor) -> {
            throwing.changed(change, cursor);
            if (change instanceof Change.Snapshot) {
                throw new IllegalStateException("thrown by the test");
            }
        });
        throwing.next(Change.Snapshot.class);
        Listener listener = caughtUp(Following.VISIBLE);

        insert("d", OURS);

        assertThat(nextDecision(listener)).isEqualTo("d");
        assertThat(nextDecision(throwing)).isEqualTo("d");
    }

    @Test
    void closedSubscriptionHearsNoMore() {
        var closed = new Listener();
        try (Subscription _ = live.follow(Following.VISIBLE, closed)) {
            closed.next(Change.Snapshot.class);
        }
        Listener open = caughtUp(Following.VISIBLE);

        insert("d", OURS);

        assertThat(nextDecision(open)).isEqualTo("d");
        assertThat(closed.hasMore()).isFalse();
    }

    @Test
    void activityIsBoundedInLengthInNumberAndInAge() {
        IntStream.rangeClosed(0, Snapshots.LATEST_ACTIVITY)
                .forEach(i -> live.announce("e", "brief", i + "x".repeat(999)));

        List<Activity> activity =
                follow(Following.VISIBLE).next(Change.Snapshot.class).activity();

        assertThat(activity).hasSize(Snapshots.LATEST_ACTIVITY);
        assertThat(activity.getFirst().detail()).startsWith("50x").hasSize(500);
        assertThat(Await.all(database.activity().listIndexes()))
                .anyMatch(index -> index.containsKey("expireAfterSeconds"));
    }

    private void writeOneOfEach(ProjectId project) {
        var store = new MongoRunStore(database, project);
        store.create(Samples.run(project.value(), project, NOON), LEASE);
        store.append(Samples.event(new RunId(project.value()), 1, new RunEvent.Completed(true)));
        new MongoLive(database, project, InstantSource.system()).announce("editor", "brief", "Style the button");
        Await.done(database.patterns().insertOne(Samples.pattern(project)));
        Await.done(database.outcomes().insertOne(Samples.outcome(project)));
        Await.done(database.reviews().insertOne(Samples.review(project)));
    }

    private Decision insert(String id, ProjectId project) {
        Decision decision = Samples.decision(id, project);
        Await.done(database.decisions().insertOne(Samples.stored(decision)));
        return decision;
    }

    private void update(String id, Bson update) {
        Await.done(database.decisions().updateOne(eq("decisionId", id), update));
    }

    private Listener follow(Following following) {
        var listener = new Listener();
        live.follow(following, listener);
        return listener;
    }

    private Listener caughtUp(Following following) {
        Listener listener = follow(following);
        listener.next(Change.Snapshot.class);
        return listener;
    }

    private Listener resume(String cursor) {
        return follow(new Following(Following.VISIBLE.topics(), cursor));
    }

    private static String nextDecision(Listener listener) {
        return listener.next(Change.DecisionChanged.class)
                .decision()
                .decisionId()
                .value();
    }

    private static List<String> ids(Change.Snapshot snapshot) {
        return snapshot.decisions().stream()
                .map(decision -> decision.decisionId().value())
                .toList();
    }
}
