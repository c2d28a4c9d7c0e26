package dev.precedent.mongo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.model.Cancelled;
import dev.precedent.model.Progress;
import dev.precedent.testing.TestMongo;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bson.BsonDocument;
import org.bson.BsonInt32;
import org.bson.BsonString;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// The migrations are this test's own. Each leaves a mark, so that one which is done twice or out of order shows.
class MigrationTest {
    private static final String NOTES = "notes";
    private static final int COUNT = Upgrade.BATCH * 3;
    private static final Format NEXT = after(marking("a"), marking("b"));

    private final String name = TestMongo.freshName();

    @AutoClose
    private final Database old = TestMongo.open(name);

    @BeforeEach
    void fill() {
        Await.done(old.documents(NOTES)
                .insertMany(IntStream.range(0, COUNT)
                        .mapToObj(i -> new BsonDocument("_id", i % 2 == 0 ? new BsonInt32(i) : new BsonString("$" + i))
                                .append("marks", new BsonString("")))
                        .toList()));
    }

    @Test
    void aMigrationThatDiesIsFinishedByThoseWhoOpenNextAndNoDocumentGetsItTwice() {
        var seen = new AtomicInteger();
        Format dying = after(new Migration(NOTES, document -> {
            if (seen.incrementAndGet() > Upgrade.BATCH + 10) {
                throw new Cancelled();
            }
            return marking("a").change().apply(document);
        }));

        assertThatThrownBy(() -> Database.open(TestMongo::uri, name, dying)).isInstanceOf(Cancelled.class);
        assertThat(marks(old)).isEqualTo(Map.of("a", (long) Upgrade.BATCH, "", (long) COUNT - Upgrade.BATCH));
        assertThatThrownBy(() -> TestMongo.open(name)).hasMessageContaining("Upgrade Precedent");

        try (var processes = Executors.newVirtualThreadPerTaskExecutor()) {
            Stream.generate(() -> CompletableFuture.supplyAsync(this::marksOnOpening, processes))
                    .limit(4)
                    .toList()
                    .forEach(opened -> assertThat(opened.join()).isEqualTo(Map.of("ab", (long) COUNT)));
        }
    }

    @Test
    void anOlderBackupIsMigratedAsItIsRestored(@TempDir Path folder) {
        Path file = folder.resolve("old.backup");
        new MongoBackups(_ -> old, Optional::empty, _ -> {}).backUp(file, false, Progress.SILENT);

        try (Database newer = Database.open(TestMongo::uri, TestMongo.freshName(), NEXT)) {
            var backups = new MongoBackups(_ -> newer, Optional::empty, _ -> {}, NEXT);
            backups.restore(file, Progress.SILENT);

            assertThat(marks(newer)).isEqualTo(Map.of("ab", (long) COUNT));
            assertThat(backups.restore(file, Progress.SILENT).unchanged()).isEqualTo(COUNT);
        }
    }

    @Test
    void theFirstReleasesOpenTwinsBecomeNeutralQuestionsThoughTheUpgradeDies() {
        String first = TestMongo.freshName();
        try (Database released = Database.open(TestMongo::uri, first, FirstRelease.FORMAT)) {
            Await.done(released.documents(Schema.REVIEWS)
                    .insertMany(IntStream.range(0, COUNT)
                            .mapToObj(i -> BsonDocument.parse("{kind: 'twins', dismissed: %s}".formatted(i == 0)))
                            .toList()));
        }
        var seen = new AtomicInteger();
        var dying = new Format(List.of(new Migration(Schema.REVIEWS, document -> {
            if (seen.incrementAndGet() > Upgrade.BATCH + 10) {
                throw new Cancelled();
            }
            return Format.CURRENT.migrationTo(2).change().apply(document);
        })));
        assertThatThrownBy(() -> Database.open(TestMongo::uri, first, dying)).isInstanceOf(Cancelled.class);

        try (Database upgraded = TestMongo.open(first)) {
            assertThat(Await.all(upgraded.documents(Schema.REVIEWS).find()))
                    .map(item -> item.getString("kind").getValue())
                    .hasSize(COUNT)
                    .containsOnly("twins", "similar")
                    .containsOnlyOnce("twins");
        }
    }

    private Map<String, Long> marksOnOpening() {
        try (Database opened = Database.open(TestMongo::uri, name, NEXT)) {
            return marks(opened);
        }
    }

    private static Format after(Migration... later) {
        return new Format(Stream.concat(Format.CURRENT.migrations().stream(), Stream.of(later))
                .toList());
    }

    private static Migration marking(String mark) {
        return new Migration(
                NOTES,
                document -> document.append(
                        "marks", new BsonString(document.getString("marks").getValue() + mark)));
    }

    private static Map<String, Long> marks(Database database) {
        return Await.all(database.documents(NOTES).find()).stream()
                .collect(Collectors.groupingBy(
                        document -> document.getString("marks").getValue(), Collectors.counting()));
    }
}
