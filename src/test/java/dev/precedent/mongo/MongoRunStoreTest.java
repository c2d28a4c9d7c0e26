package dev.precedent.mongo;

import static dev.precedent.mongo.Samples.NOON;
import static dev.precedent.mongo.Samples.OURS;
import static dev.precedent.mongo.Samples.THEIRS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.engine.port.RunStore;
import dev.precedent.engine.port.RunStore.Ending;
import dev.precedent.engine.port.RunStore.Lease;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.testing.TestMongo;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bson.BsonDocument;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class MongoRunStoreTest {
    private static final Duration LONG = Duration.ofHours(1);
    private static final Duration OVER = Duration.ofSeconds(-1);
    private static final RunId RUN = new RunId("abc1");
    private static final Ending FAILED = new Ending(
            RunStatus.ERROR, "$oops", PrecedentException.Kind.UNAVAILABLE, 2, List.of(), List.of("a.b"), NOON);

    @AutoClose
    private final Database database = TestMongo.freshDatabase();

    private final RunStore store = new MongoRunStore(database, OURS);
    private final RunStore otherProcess = new MongoRunStore(database, OURS);

    @Test
    void everyWriteButARenewalMakesANewVersion() {
        RunSummary queued = create("abc1", LONG);
        assertThat(store.renew(RUN, LONG)).isEqualTo(Lease.HELD);
        assertThat(store.find(RUN)).contains(queued);

        store.markRunning(RUN, 1);
        assertThat(store.end(RUN, FAILED)).isTrue();
        otherProcess.setDisposition(RUN, RunSummary.Disposition.DISCARDED);

        assertThat(store.find(RUN))
                .contains(new RunSummary(
                        RUN,
                        OURS,
                        queued.request(),
                        "Ada",
                        NOON,
                        RunStatus.ERROR,
                        "$oops",
                        PrecedentException.Kind.UNAVAILABLE,
                        2,
                        List.of(),
                        List.of("a.b"),
                        NOON,
                        RunSummary.Disposition.DISCARDED,
                        null,
                        false,
                        4));
    }

    @Test
    void onlyTheHolderMovesARunAndOnlyUntilItEnds() {
        RunSummary queued = create("abc1", LONG);

        otherProcess.markRunning(RUN, 1);
        assertThat(otherProcess.renew(RUN, LONG)).isEqualTo(Lease.LOST);
        assertThat(otherProcess.end(RUN, FAILED)).isFalse();
        assertThat(store.find(RUN)).contains(queued);

        assertThat(store.end(RUN, FAILED)).isTrue();
        assertThat(store.end(RUN, FAILED)).isFalse();
        assertThat(store.renew(RUN, LONG)).isEqualTo(Lease.LOST);
    }

    @Test
    void holderLearnsOfACancelWhenItRenews() {
        create("abc1", LONG);

        otherProcess.requestCancel(RUN);

        assertThat(store.renew(RUN, LONG)).isEqualTo(Lease.CANCEL_REQUESTED);
    }

    @Test
    void expiredLeaseInterruptsItsRunOnceAndSparesTheRest() {
        create("abc1", OVER);
        create("alive", LONG);
        store.renew(create("renewed", OVER).runId(), LONG);
        new MongoRunStore(database, THEIRS).create(Samples.run("theirs", THEIRS, NOON), OVER);

        assertThat(otherProcess.interruptExpired("Its process died.", Set.of()))
                .extracting(RunSummary::runId, RunSummary::status, RunSummary::message)
                .containsExactly(tuple(RUN, RunStatus.INTERRUPTED, "Its process died."));
        assertThat(otherProcess.interruptExpired("Again.", Set.of())).isEmpty();
        assertThat(store.renew(RUN, LONG)).isEqualTo(Lease.LOST);
    }

    @Test
    void interruptionEndsTheEventsAndStopsAHolderThatWasOnlySlow() {
        create("abc1", OVER);
        store.append(Samples.event(RUN, 1, new RunEvent.Streamed("first")));
        assertThat(store.interruptExpired("Its own process knows better.", Set.of(RUN)))
                .isEmpty();

        otherProcess.interruptExpired("Died.", Set.of());

        assertThatThrownBy(() -> store.append(Samples.event(RUN, 2, new RunEvent.Streamed("late"))))
                .hasMessageContaining("interrupted");
        assertThat(store.events(RUN))
                .extracting(RecordedEvent::event)
                .containsExactly(new RunEvent.Streamed("first"), new RunEvent.Ended(RunStatus.INTERRUPTED, "Died."));
    }

    @Test
    void endedRunIsReclaimedByOneProcessWithItsEndingCleared() {
        assertThat(otherProcess.reclaim(create("abc1", LONG), LONG)).isFalse();
        store.requestCancel(RUN);
        store.end(RUN, FAILED);
        RunSummary ended = store.find(RUN).orElseThrow();

        assertThat(otherProcess.reclaim(ended, LONG)).isTrue();
        assertThat(store.reclaim(ended, LONG)).isFalse();

        assertThat(otherProcess.renew(RUN, LONG)).isEqualTo(Lease.HELD);
        assertThat(store.find(RUN).orElseThrow())
                .extracting(RunSummary::status, RunSummary::message, RunSummary::fault, RunSummary::endedAt)
                .containsExactly(RunStatus.QUEUED, "", null, null);
    }

    @Test
    void listsThisProjectsReadableRunsNewestFirst() {
        IntStream.range(0, 4).forEach(i -> store.create(Samples.run("r" + i, OURS, NOON.plusSeconds(i)), LONG));
        new MongoRunStore(database, THEIRS).create(Samples.run("r9", THEIRS, NOON.plusSeconds(9)), LONG);
        Await.done(database.documents(Schema.RUNS).insertOne(BsonDocument.parse("{project: 'ours'}")));

        assertThat(store.list(1, 2)).extracting(run -> run.runId().value()).containsExactly("r2", "r1");
        assertThat(store.list(0, 99)).hasSize(4);
        assertThat(store.list(0, 0)).isEmpty();
        assertThat(store.find(new RunId("r9"))).isEmpty();
    }

    @Test
    void prefixIsTextAndNotAPattern() {
        Stream.of("abc1", "abd2", "b").forEach(id -> create(id, LONG));

        assertThat(store.startingWith("ab")).containsExactlyInAnyOrder(RUN, new RunId("abd2"));
        assertThat(store.startingWith("abc1")).containsExactly(RUN);
        assertThat(store.startingWith("a.")).isEmpty();
    }

    @Test
    void eventsComeBackInSequenceAndOnceEach() {
        List<RecordedEvent> events = IntStream.rangeClosed(1, 11)
                .mapToObj(i -> Samples.event(RUN, i, new RunEvent.Streamed("word " + i)))
                .toList();

        events.reversed().forEach(store::append);
        store.append(events.getFirst());

        assertThat(store.events(RUN)).isEqualTo(events);
        assertThat(new MongoRunStore(database, THEIRS).events(RUN)).isEmpty();
    }

    @Test
    void oversizedDiffIsRefusedRatherThanCut() {
        RecordedEvent huge = Samples.event(RUN, 1, new RunEvent.Edited(1, "+".repeat(13 << 20)));

        assertThatThrownBy(() -> store.append(huge))
                .isInstanceOf(PrecedentException.class)
                .hasMessageContaining("Split the task");
        assertThat(store.events(RUN)).isEmpty();
    }

    private RunSummary create(String id, Duration lease) {
        RunSummary run = Samples.run(id, OURS, NOON);
        store.create(run, lease);
        return run;
    }
}
