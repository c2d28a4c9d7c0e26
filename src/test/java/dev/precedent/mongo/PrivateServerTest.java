package dev.precedent.mongo;

import static dev.precedent.mongo.Samples.OURS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.mongodb.ConnectionString;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.live.Change;
import dev.precedent.model.live.Following;
import dev.precedent.services.Ports;
import dev.precedent.services.install.FileTrees;
import dev.precedent.services.install.Programs;
import dev.precedent.services.mongod.Mongod;
import dev.precedent.testing.TestMongo;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bson.BsonTimestamp;
import org.bson.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/// Faults of a `mongod` that belongs to this class alone.
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PrivateServerTest {
    private Path home;
    private Programs programs;
    private Mongod mongod;

    @BeforeAll
    void start(@TempDir Path folder) throws IOException {
        home = folder.resolve("a home");
        Path real = new Programs(TestMongo.folders(home), System.getenv()).require(Mongod.PROGRAM, Progress.SILENT);
        Path withTinyOplog = Files.writeString(folder.resolve("mongod"), """
                #!/bin/sh
                for argument; do
                  shift
                  case $argument in --oplogSize=*) argument=--oplogSize=1 ;; esac
                  set -- "$@" "$argument"
                done
                exec '%s' "$@" --syncdelay=1
                """.formatted(real));
        assertThat(withTinyOplog.toFile().setExecutable(true)).isTrue();
        programs = new Programs(TestMongo.folders(home), Map.of("PATH", folder.toString()));
        mongod = join();
    }

    @AfterAll
    void stop() {
        mongod.close();
    }

    @Test
    void letsNobodyInWithoutThePassword() {
        String anonymous = mongod.uri().replaceFirst("//.*@", "//");

        assertThatThrownBy(() -> Database.open(() -> anonymous, "open")).hasMessageContaining("does not allow");
    }

    @Test
    void keepsItsSecretsFromOtherUsersAndOutOfItsLog() throws IOException {
        try (Stream<Path> secrets = Files.list(home.resolve("secrets"))) {
            assertThat(secrets).hasSize(3).allSatisfy(file -> {
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                        .isEqualTo("rw-------");
                assertThat(home.resolve("logs/mongod.log")).content().doesNotContain(Files.readString(file));
            });
        }
    }

    @Test
    void killedServerComesBackAndTheFeedMissesNothing() {
        try (Database database = Database.open(mongod::uri, "killed");
                var live = new MongoLive(database, OURS, InstantSource.system())) {
            var listener = new Listener();
            live.follow(Following.VISIBLE, listener);
            listener.next(Change.Snapshot.class);
            live.announce("test", "before", "");
            listener.next(Change.ActivityAdded.class);

            kill();

            assertThat(listener.next()).isEqualTo(new Change.Connection(false));
            await().atMost(Duration.ofMinutes(2)).until(database.link()::isUp);
            live.announce("test", "after", "");
            assertThat(listener.next()).isEqualTo(new Change.Connection(true));
            assertThat(listener.next(Change.ActivityAdded.class).activity().action())
                    .isEqualTo("after");
        }
    }

    @Test
    void leaseThatRanOutInAnOutageIsGivenTimeToBeRenewed() {
        try (Database database = Database.open(mongod::uri, "lease")) {
            var runs = new MongoRunStore(database, OURS);
            runs.create(Samples.run("abc1", OURS, Samples.NOON), Duration.ofMillis(1));

            kill();

            await().atMost(Duration.ofMinutes(2))
                    .ignoreException(PrecedentException.class)
                    .untilAsserted(() -> assertThat(runs.list(0, 1)).hasSize(1));
            assertThat(runs.interruptExpired("Died.", Set.of())).isEmpty();
        }
    }

    @Test
    void openDatabaseFollowsAServerWhosePortWasTaken() throws IOException {
        var portTaken = new CompletableFuture<Boolean>();
        var first = new AtomicReference<>(mongod.uri());
        int port = port(first.get());
        Supplier<String> uri = () -> Optional.ofNullable(first.getAndSet(null))
                .orElseGet(() -> portTaken.thenApply(_ -> mongod.uri()).join());
        try (Database database = Database.open(uri, "moved");
                var live = new MongoLive(database, OURS, InstantSource.system())) {
            var listener = new Listener();
            live.follow(Following.VISIBLE, listener);
            listener.next(Change.Snapshot.class);
            live.announce("test", "before", "");
            kill();

            try (var squatter = new ServerSocket(port, 1, InetAddress.ofLiteral(Ports.LOOPBACK))) {
                Thread.startVirtualThread(() -> turnEverybodyAway(squatter));
                portTaken.complete(true);
                listener.skipTo(Change.Connection.class, Change.Connection::up);
            }

            live.announce("test", "after", "");
            listener.skipTo(
                    Change.ActivityAdded.class,
                    added -> added.activity().action().equals("after"));
            assertThat(port(mongod.uri())).isNotEqualTo(port);
            assertThat(Await.all(database.activity().find())).hasSize(2);
        }
    }

    @Test
    void lostSecretsLoseNoData() throws IOException {
        try (Database database = Database.open(mongod::uri, "lost")) {
            Await.done(database.outcomes().insertOne(Samples.outcome(OURS)));
        }
        mongod.close();
        FileTrees.delete(home.resolve("secrets"));

        mongod = join();

        try (Database database = Database.open(mongod::uri, "lost")) {
            assertThat(Await.all(database.outcomes().find())).containsExactly(Samples.outcome(OURS));
        }
    }

    @Test
    void cursorOlderThanTheOplogGivesASnapshot() {
        try (Database database = Database.open(mongod::uri, "oplog");
                var live = new MongoLive(database, OURS, InstantSource.system())) {
            var listener = new Listener();
            live.follow(Following.VISIBLE, listener);
            listener.next(Change.Snapshot.class);
            String old = listener.cursor();
            Await.done(database.reviews().insertOne(Samples.review(OURS)));
            var window = new OpenWindow(database, live);

            window.missesWhatHappensIn(() -> {
                Await.done(database.reviews().deleteMany(new Document()));
                Samples.fill(database, OURS, 3);
                overflowOplog(database);
            });

            var late = new Listener();
            live.follow(new Following(Following.VISIBLE.topics(), old), late);

            late.next(Change.Snapshot.class);
            Await.done(database.outcomes().insertOne(Samples.outcome(OURS)));
            window.assertEndsEqualToDatabase();
        }
    }

    /// Writes until the oplog has lost the present. Entries go only once a checkpoint has passed them.
    private static void overflowOplog(Database database) {
        var client = database.link().client();
        var oplog = client.getDatabase("local").getCollection("oplog.rs");
        BsonTimestamp now = Await.one(database.mongo().runCommand(new Document("ping", 1)))
                .get("operationTime", BsonTimestamp.class);
        var filler = database.mongo().getCollection("filler");
        await().atMost(Duration.ofMinutes(3)).until(() -> {
            Await.done(filler.insertOne(new Document("bytes", new byte[1 << 20])));

            return Await.first(oplog.find().limit(1))
                            .orElseThrow()
                            .get("ts", BsonTimestamp.class)
                            .compareTo(now)
                    > 0;
        });
    }

    private Mongod join() {
        return Mongod.join(TestMongo.folders(home), programs, ReplicaSet::advance, Progress.SILENT);
    }

    private void kill() {
        ProcessHandle process = mongod.process().orElseThrow();
        process.destroyForcibly();
        process.onExit().join();
    }

    /// The node asks whoever has its old port whether they are itself, and would wait 30 seconds for an answer.
    private static void turnEverybodyAway(ServerSocket socket) {
        while (!socket.isClosed()) {
            try {
                socket.accept().close();
            } catch (IOException _) {
                return;
            }
        }
    }

    private static int port(String uri) {
        return Integer.parseInt(new ConnectionString(uri).getHosts().getFirst().replaceFirst(".*:", ""));
    }
}
