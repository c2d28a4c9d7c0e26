package dev.precedent.mongo;

import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Updates.combine;
import static com.mongodb.client.model.Updates.inc;
import static com.mongodb.client.model.Updates.set;
import static dev.precedent.mongo.Samples.NOON;
import static dev.precedent.mongo.Samples.OURS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.engine.api.Backups;
import dev.precedent.engine.port.RunStore;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Progress;
import dev.precedent.model.ReviewId;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Revision;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.knowledge.Use;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.testing.TestMongo;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.bson.conversions.Bson;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Restoring into the database that a backup came from, after it has been used further and has lost a collection.
class RecoveryTest {
    private static final RunId RUN = new RunId("r1");
    private static final DecisionId USED = new DecisionId("used");
    private static final RecordedEvent FIRST = Samples.event(RUN, 1, new RunEvent.Answered("Round."));
    private static final RecordedEvent LAST = Samples.event(RUN, 2, new RunEvent.Completed(true));

    @AutoClose
    private final Database database = TestMongo.freshDatabase();

    private final MongoRunStore runs = new MongoRunStore(database, OURS);
    private final Backups backups = new MongoBackups(_ -> database, Optional::empty, _ -> {});
    private Path file;

    @BeforeEach
    void backUp(@TempDir Path folder) {
        runs.create(Samples.run(RUN.value(), OURS, NOON), Duration.ofMinutes(5));
        List.of(FIRST, LAST).forEach(runs::append);
        runs.end(RUN, new RunStore.Ending(RunStatus.VERIFIED, "", null, 1, List.of(), List.of(), NOON));
        for (String id : List.of("used", "judged", "idle")) {
            Await.done(database.decisions().insertOne(Samples.stored(Samples.decision(id, OURS))));
        }
        Await.done(
                database.uses().insertOne(Use.of(USED, Subject.of(RUN), AgentId.IMPLEMENT, Use.Role.FOLLOWED, NOON)));
        Await.done(database.revisions().insertOne(revision("edited")));
        Await.done(database.reviews()
                .insertOne(new ReviewItem(
                        new ReviewId("v"),
                        OURS,
                        ReviewItem.Kind.GUARD_OFFER,
                        List.of(USED),
                        null,
                        null,
                        "",
                        NOON,
                        true)));
        file = folder.resolve("backup");
        backups.backUp(file, false, Progress.SILENT);
    }

    @Test
    void aRunThatWasAppliedAndPrunedSinceGetsItsEventsBack() {
        runs.setDisposition(RUN, RunSummary.Disposition.APPLIED);
        runs.prune(NOON, Progress.SILENT);

        Backups.Restored restored = restoreAfterDropping(Schema.EVENTS);

        assertThat(runs.events(RUN)).containsExactly(FIRST, LAST);
        assertThat(restored.added()).isEqualTo(Map.of(Schema.EVENTS, 2L));
        assertThat(restored.leftOut()).isOne();
        assertThat(runs.prune(NOON, Progress.SILENT).runs()).isOne();
    }

    @Test
    void aRecoveryThatWasCutShortIsFinishedByTheNext() {
        runs.setDisposition(RUN, RunSummary.Disposition.APPLIED);
        Await.done(database.events().deleteOne(eq("sequence", 2)));

        assertThat(restoreAfterDropping().added()).isEqualTo(Map.of(Schema.EVENTS, 1L));
        assertThat(runs.events(RUN)).containsExactly(FIRST, LAST);
    }

    @Test
    void aRunThatHasGoneOnSinceIsNotGivenOnlyItsBeginning() {
        Await.done(database.runs().updateOne(eq(RUN.value()), set("endedAt", NOON.plusSeconds(60))));

        assertThat(restoreAfterDropping(Schema.EVENTS).added()).isEmpty();
    }

    @Test
    void aDecisionThatWasUsedSinceGetsItsHistoryAndReviewItemsBack() {
        change(inc("usageCount", 1));

        assertThat(restoreAfterDropping(Schema.REVISIONS, Schema.REVIEWS).added())
                .isEqualTo(Map.of(Schema.REVISIONS, 1L, Schema.REVIEWS, 1L));
    }

    @Test
    void aDecisionThatWasEditedSinceKeepsItsOwnHistoryAndIsNotAskedOldQuestions() {
        change(set("reasoning", "Another."));
        Await.done(database.revisions().drop());
        Await.done(database.revisions().insertOne(revision("edited here")));

        assertThat(restoreAfterDropping(Schema.REVIEWS).added()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"decisions", "decisions uses"})
    void decisionsThatComeBackToNewerVerdictsAwaitNewEvidence(String dropped) {
        for (Subject subject : List.of(Subject.of(RUN), Subject.of(new DecisionId("judged")))) {
            Await.done(database.outcomes()
                    .insertOne(new Outcome(OURS, subject, Judge.PERSON, Result.FAILURE, null, List.of(), "Ada", NOON)));
        }

        restoreAfterDropping(dropped.split(" "));

        assertThat(Await.all(database.decisions().find()))
                .hasSize(3)
                .filteredOn(DecisionDocuments::awaitsAdoption)
                .extracting(document -> document.getString(DecisionDocuments.ID).getValue())
                .containsExactlyInAnyOrder("used", "judged");
    }

    private Backups.Restored restoreAfterDropping(String... collections) {
        Stream.of(collections)
                .forEach(name -> Await.done(database.documents(name).drop()));
        return backups.restore(file, Progress.SILENT);
    }

    private void change(Bson update) {
        Await.done(database.decisions().updateOne(eq(DecisionDocuments.ID, USED), combine(update, inc("version", 1L))));
    }

    private static Revision revision(String action) {
        Decision was = Samples.decision(USED.value(), OURS);
        return new Revision(USED, 0, NOON, "Ada", action, was.statement(), was.placement(), was.curation());
    }
}
