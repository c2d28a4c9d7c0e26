package dev.precedent.mongo;

import static com.mongodb.client.model.Filters.eq;
import static dev.precedent.mongo.Samples.OURS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.mongodb.client.model.Updates;
import com.mongodb.reactivestreams.client.ClientSession;
import com.mongodb.reactivestreams.client.MongoCollection;
import dev.precedent.model.AgentId;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.testing.TestMongo;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bson.BsonDocument;
import org.bson.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Mono;

class DatabaseTest {
    private final String name = TestMongo.freshName();

    @AutoClose
    private final Database database = TestMongo.open(name);

    @Test
    void transactionThatThrowsWritesNothing() {
        assertThatThrownBy(() -> database.inTransaction(session -> {
                    Await.done(database.outcomes().insertOne(session, Samples.outcome(OURS)));
                    throw PrecedentException.conflict("Changed meanwhile.");
                }))
                .hasMessage("Changed meanwhile.");

        assertThat(Await.all(database.outcomes().find())).isEmpty();
    }

    @Test
    void transactionsThatCollideAreRetriedAndLoseNothing() {
        MongoCollection<BsonDocument> counters = database.documents("counters");
        Await.done(counters.insertOne(BsonDocument.parse("{_id: 1, count: 0}")));
        Runnable increment = () -> database.inTransaction(session -> {
            int count = Await.one(counters.find(session)).getInt32("count").getValue();
            return Await.one(counters.updateOne(session, eq("_id", 1), Updates.set("count", count + 1)));
        });

        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            IntStream.range(0, 12).forEach(_ -> threads.execute(increment));
        }

        assertThat(Await.one(counters.find()).getInt32("count").getValue()).isEqualTo(12);
    }

    @Test
    void transactionOfAKilledProcessIsEndedByTheOneThatItBlocks() {
        MongoCollection<BsonDocument> counters = database.documents("counters");
        Await.done(counters.insertOne(BsonDocument.parse("{_id: 1, count: 0}")));
        try (ClientSession silent = Await.one(database.link().client().startSession())) {
            setTransactionLifetime(3_600);
            silent.startTransaction();
            Await.done(counters.updateOne(silent, eq("_id", 1), Updates.inc("count", 10)));
            setTransactionLifetime(15);

            database.inTransaction(
                    session -> Await.one(counters.updateOne(session, eq("_id", 1), Updates.inc("count", 1))));

            assertThatThrownBy(() -> Await.done(silent.commitTransaction())).isInstanceOf(PrecedentException.class);
        }
        assertThat(Await.one(counters.find()).getInt32("count").getValue()).isEqualTo(1);
    }

    /// A transaction keeps the limit that it began under.
    private void setTransactionLifetime(int seconds) {
        Await.done(database.link()
                .client()
                .getDatabase("admin")
                .runCommand(new Document("setParameter", 1).append("transactionLifetimeLimitSeconds", seconds)));
    }

    @Test
    void eightClientsSetUpANewDatabaseAtOnce() {
        String fresh = TestMongo.freshName();

        assertThat(IntStream.range(0, 8)
                        .boxed()
                        .gather(Gatherers.mapConcurrent(8, _ -> {
                            try (Database opened = TestMongo.open(fresh)) {
                                AgentViews.ensure(opened.mongo(), List.of(AgentId.RESEARCH));
                                return opened.id();
                            }
                        }))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void interruptCancelsAWaitAndStaysSet() {
        var waiting = new CountDownLatch(1);
        var cancelledAndInterrupted = new CompletableFuture<Boolean>();
        Thread thread = Thread.startVirtualThread(() -> {
            try {
                Await.done(Mono.never().doOnSubscribe(_ -> waiting.countDown()));
            } catch (Cancelled _) {
                cancelledAndInterrupted.complete(Thread.currentThread().isInterrupted());
            }
        });
        await().until(() -> waiting.getCount() == 0);

        thread.interrupt();

        assertThat(cancelledAndInterrupted.join()).isTrue();
    }

    @Test
    void newerFormatIsRefusedUntouched() {
        Await.done(database.documents(Format.COLLECTION).updateOne(eq("_id", "format"), Updates.inc("version", 1)));
        Await.done(database.uses().drop());

        assertThatThrownBy(() -> TestMongo.open(name)).hasMessageContaining("Upgrade Precedent");
        assertThatThrownBy(() -> Database.inspect(TestMongo.uri(), name)).hasMessageContaining("Upgrade Precedent");
        assertThat(Await.all(database.mongo().listCollectionNames())).doesNotContain(Schema.USES);
    }

    @Test
    void opensADatabaseWhoseDecisionsAnotherProgramMade() {
        Await.done(database.mongo().drop());
        Await.done(database.decisions()
                .insertMany(Stream.of("{}", "{}", "{decisionId: null}", "{decisionId: null}", "{decisionId: 'a'}")
                        .map(BsonDocument::parse)
                        .toList()));

        try (Database reopened = TestMongo.open(name)) {
            assertThat(reopened.id()).isNotEqualTo(database.id());
            assertThatThrownBy(
                            () -> Await.done(reopened.decisions().insertOne(BsonDocument.parse("{decisionId: 'a'}"))))
                    .matches(fault -> DriverFaults.isDuplicateKey((PrecedentException) fault));
        }
    }

    @Test
    void serverRefusalIsReportedAsUnavailable() {
        assertThatThrownBy(() -> Await.done(database.mongo().runCommand(new Document("noSuchCommand", 1))))
                .isInstanceOfSatisfying(
                        PrecedentException.class,
                        fault -> assertThat(fault.kind()).isEqualTo(PrecedentException.Kind.UNAVAILABLE));
    }
}
