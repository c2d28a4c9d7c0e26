package dev.precedent.mongo;

import static com.mongodb.client.model.Filters.eq;
import static dev.precedent.mongo.Samples.NOON;
import static dev.precedent.mongo.Samples.OURS;
import static dev.precedent.mongo.Samples.THEIRS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.mongodb.client.model.Filters;
import dev.precedent.engine.api.Backups;
import dev.precedent.model.AgentId;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.RunId;
import dev.precedent.model.Sha256;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import dev.precedent.testing.TestMongo;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicReference;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.bson.BsonDocument;
import org.bson.BsonString;
import org.bson.RawBsonDocument;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupsTest {
    private static final RunId RUN = new RunId("r1");

    @AutoClose
    private static final Database SOURCE = TestMongo.freshDatabase();

    @TempDir
    static Path folder;

    private static Path file;

    @BeforeAll
    static void backUp() {
        Samples.fill(SOURCE, OURS, 600);
        Await.done(SOURCE.decisions().insertOne(Samples.stored(Samples.decision("theirs", THEIRS))));
        Await.done(SOURCE.decisions().insertOne(BsonDocument.parse("""
                {_id: {by: 'another program'}, question: 'Q', chosen: 'C', decisionId: null, int: 1,
                 long: {$numberLong: '1'}, whole: 1.0, nan: {$numberDouble: 'NaN'}, money: {$numberDecimal: '1.10'},
                 'a.b': /x/i, bytes: {$binary: {base64: 'AAE=', subType: '80'}}, time: {$timestamp: {t: 1, i: 2}}}""")));
        new MongoRunStore(SOURCE, OURS).create(Samples.run(RUN.value(), OURS, NOON), Duration.ZERO);
        new MongoRunStore(SOURCE, OURS).append(Samples.event(RUN, 1, new RunEvent.Answered("x".repeat(5 << 20))));
        new MongoRunStore(SOURCE, OURS).append(Samples.event(RUN, 2, new RunEvent.Completed(true)));
        Await.done(SOURCE.outcomes().insertOne(Samples.outcome(OURS)));
        Await.done(SOURCE.documents("notes-of-mine").insertOne(BsonDocument.parse("{_id: 1}")));
        new MongoDocNotes(SOURCE, OURS).keepVectors(Map.of("passage", new float[] {0.1f, -0f}));
        AgentViews.ensure(SOURCE.mongo(), List.of(new AgentId("theme-system-agent")));
        file = folder.resolve("all.backup");
        new MongoBackups(_ -> SOURCE, () -> Optional.of("qwen"), _ -> {}).backUp(file, false, Progress.SILENT);
    }

    @Test
    void everythingComesBackByteForByteAndOnlyOnce() {
        try (Database target = TestMongo.freshDatabase()) {
            var model = new AtomicReference<Optional<String>>(Optional.empty());
            var backups = new MongoBackups(_ -> target, model::get, name -> model.set(Optional.of(name)));

            Backups.Restored first = backups.restore(file, Progress.SILENT);
            assertThat(model).hasValue(Optional.of("qwen"));
            model.set(Optional.of("another"));
            Backups.Restored second = backups.restore(file, Progress.SILENT);

            assertThat(contents(target)).isEqualTo(contents(SOURCE));
            assertThat(first.added()).containsEntry("decisions", 602L).containsEntry("notes-of-mine", 1L);
            assertThat(second.added()).isEmpty();
            assertThat(second.unchanged()).isEqualTo(608);
            assertThat(Await.all(
                            target.documents("theme-system-agent-knowledge").find()))
                    .hasSize(601);
            assertThat(target.id()).isNotEqualTo(SOURCE.id());
            assertThat(model).hasValue(Optional.of("another"));
        }
    }

    @Test
    void aRestoreThatIsCutShortShowsNoRunAndIsFinishedByTheNext() {
        try (Database target = TestMongo.freshDatabase()) {
            Progress cutShort = (_, _, _) -> {
                if (Await.one(target.decisions().countDocuments()) > 0) {
                    throw new Cancelled();
                }
            };
            assertThatThrownBy(() -> backups(target).restore(file, cutShort)).isInstanceOf(Cancelled.class);
            assertThat(Await.one(target.decisions().countDocuments())).isEqualTo(500);
            assertThat(Await.all(target.runs().find())).isEmpty();

            backups(target).restore(file, Progress.SILENT);

            assertThat(contents(target)).isEqualTo(contents(SOURCE));
        }
    }

    @Test
    void whatTheDatabaseHoldsStaysAndGetsNoneOfTheOtherCopysEvents() {
        try (Database target = TestMongo.freshDatabase()) {
            BsonDocument edited = Samples.stored(Samples.decision("theirs", THEIRS))
                    .append("chosen", new BsonString("Something else"));
            Await.done(target.decisions().insertOne(edited));
            new MongoRunStore(target, OURS).create(Samples.run(RUN.value(), OURS, NOON.plusSeconds(1)), Duration.ZERO);

            RecordedEvent own = Samples.event(RUN, 1, new RunEvent.Answered("Its own"));
            new MongoRunStore(target, OURS).append(own);

            Backups.Restored restored = backups(target).restore(file, Progress.SILENT);

            assertThat(Await.all(target.decisions().find(eq("decisionId", "theirs"))))
                    .containsExactly(edited);
            assertThat(Await.all(target.events().find())).containsExactly(own);
            assertThat(restored.leftOut()).isEqualTo(4);
            assertThat(restored.added()).containsEntry("decisions", 601L);
        }
    }

    @Test
    void writesDuringABackupAreNotInIt(@TempDir Path other) {
        try (Database busy = TestMongo.freshDatabase()) {
            Samples.fill(busy, OURS, 2);
            Await.done(busy.reviews().insertOne(Samples.review(OURS)));
            Progress meanwhile = (_, _, _) -> {
                Await.done(busy.outcomes().insertOne(Samples.outcome(OURS)));
                Await.done(busy.reviews().deleteMany(Filters.empty()));
            };

            Backups.Saved saved = backups(busy).backUp(other.resolve("b"), false, meanwhile);

            assertThat(saved.documents()).isEqualTo(Map.of("decisions", 2L, "reviews", 1L));
            assertThat(Await.all(busy.outcomes().find())).isNotEmpty();
        }
    }

    @Test
    void aFileIsReplacedOnlyWhenAskedAndOnlyByAWholeBackup(@TempDir Path other) throws IOException {
        Path taken = Files.writeString(other.resolve("taken"), "mine");
        Progress cutShort = (_, _, _) -> {
            throw new Cancelled();
        };

        assertThatThrownBy(() -> backups(SOURCE).backUp(taken, false, Progress.SILENT))
                .hasMessageContaining("exists already");
        assertThatThrownBy(() -> backups(SOURCE).backUp(taken, true, cutShort)).isInstanceOf(Cancelled.class);
        assertThatThrownBy(() -> backups(SOURCE).backUp(other, true, Progress.SILENT))
                .hasMessageContaining("is a folder");
        assertThatThrownBy(() -> backups(SOURCE).backUp(other.resolve("no/such"), true, Progress.SILENT))
                .hasMessageContaining("does not exist");
        assertThat(taken).hasContent("mine");
        assertThat(other.toFile().list()).containsExactly("taken");

        assertThat(backups(SOURCE).backUp(taken, true, Progress.SILENT).bytes()).isEqualTo(Files.size(taken));
        assertThat(Files.getPosixFilePermissions(taken)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void anUnfitFileIsRefusedBeforeTheDatabaseIsOpened() throws IOException {
        byte[] whole = Files.readAllBytes(file);
        byte[] inside;
        try (var in = new GZIPInputStream(Files.newInputStream(file))) {
            inside = in.readAllBytes();
        }

        assertThat(refusal(new byte[0])).contains("not a Precedent backup");
        assertThat(refusal("{\"question\": \"Q\"}\n".getBytes(StandardCharsets.UTF_8)))
                .contains("precedent import");
        assertThat(refusal(gzip(new byte[100]))).contains("not a Precedent backup");
        for (int length : new int[] {5, whole.length / 2, whole.length - 1}) {
            assertThat(refusal(Arrays.copyOf(whole, length))).contains("cut short");
        }
        assertThat(refusal(gzip(Arrays.copyOf(inside, 5_000)))).contains("cut short");
        for (int at : new int[] {whole.length / 3, whole.length - 6}) {
            byte[] flipped = whole.clone();
            flipped[at] ^= 1;
            assertThat(refusal(flipped)).contains("damaged");
        }
        assertThat(refusal(empty(Format.CURRENT.version() + 1, Schema.RUNS))).contains("newer release");
        assertThat(refusal(empty(1, Schema.RUNS, Format.COLLECTION))).contains("damaged");
    }

    private static Backups backups(Database database) {
        return new MongoBackups(_ -> database, Optional::empty, _ -> {});
    }

    private static String refusal(byte[] content) throws IOException {
        Path unfit = Files.write(folder.resolve("unfit"), content);
        Backups withoutDatabase = new MongoBackups(_ -> Assertions.fail("It was opened"), Optional::empty, _ -> {});
        return Assertions.assertThrows(PrecedentException.class, () -> withoutDatabase.restore(unfit, Progress.SILENT))
                .getMessage();
    }

    private static byte[] empty(int format, String... collections) throws IOException {
        Path made = folder.resolve("empty");
        new BackupWriter(made, true)
                .write(new BackupHeader(format, NOON, List.of(collections), List.of(), null), (_, _) -> {});
        return Files.readAllBytes(made);
    }

    private static byte[] gzip(byte[] content) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(bytes)) {
            out.write(content);
        }
        return bytes.toByteArray();
    }

    /// A hash of each document's bytes, in every collection and view.
    private static Set<String> contents(Database database) {
        var all = new TreeSet<String>();
        for (String name : Await.all(database.mongo().listCollectionNames())) {
            if (Schema.holdsData(name)) {
                all.add(name);
                Await.each(
                        database.mongo()
                                .getCollection(name, RawBsonDocument.class)
                                .find(),
                        document -> {
                            byte[] bytes = new byte[document.getByteBuffer().remaining()];
                            document.getByteBuffer().get(bytes);
                            all.add(name + " " + Sha256.of(bytes));
                        });
            }
        }
        return all;
    }
}
