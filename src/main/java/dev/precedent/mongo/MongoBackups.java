package dev.precedent.mongo;

import com.mongodb.client.model.Filters;
import com.mongodb.reactivestreams.client.ClientSession;
import dev.precedent.engine.api.Backups;
import dev.precedent.model.Progress;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bson.BsonDocument;
import org.bson.RawBsonDocument;
import org.bson.codecs.BsonDocumentCodec;

/// Backs the database up to a file, and merges such a file into it.
///
/// `mongodump` and `mongorestore` would be one more thing to install, and can neither migrate an older format nor
/// tell which of two copies of a decision to keep.
public final class MongoBackups implements Backups {
    /// Few, because an event can be large.
    private static final int READ_AHEAD = 256;

    private final Function<Progress, Database> opener;
    private final Supplier<Optional<String>> chosenModel;
    private final Consumer<String> chooseModel;
    private final Format format;

    /// The database is opened only once the file has been found fit.
    public MongoBackups(
            Function<Progress, Database> opener, Supplier<Optional<String>> chosenModel, Consumer<String> chooseModel) {
        this(opener, chosenModel, chooseModel, Format.CURRENT);
    }

    MongoBackups(
            Function<Progress, Database> opener,
            Supplier<Optional<String>> chosenModel,
            Consumer<String> chooseModel,
            Format format) {
        this.opener = opener;
        this.chosenModel = chosenModel;
        this.chooseModel = chooseModel;
        this.format = format;
    }

    @Override
    public Saved backUp(Path file, boolean replace, Progress progress) {
        var writer = new BackupWriter(file, replace);
        Database database = opener.apply(progress);
        try (ClientSession snapshot = database.snapshot()) {
            // A window may have been open since before a newer release migrated the database.
            format.check(database.mongo());
            var header = new BackupHeader(
                    format.version(),
                    Instant.now(),
                    collections(database),
                    AgentViews.agents(database.mongo()),
                    chosenModel.get().orElse(null));
            long total = header.collections().stream()
                    .mapToLong(name -> Await.one(database.documents(name).estimatedDocumentCount()))
                    .sum();
            var counts = new TreeMap<String, Long>();
            var done = new AtomicLong();
            long bytes = writer.write(
                    header,
                    (collection, out) -> Await.each(
                            database.mongo()
                                    .getCollection(collection, RawBsonDocument.class)
                                    .find(snapshot),
                            READ_AHEAD,
                            document -> {
                                out.accept(document);
                                counts.merge(collection, 1L, Long::sum);
                                progress.report("Writing the backup", done.incrementAndGet(), total);
                            }));
            return new Saved(file.toString(), format.version(), bytes, counts);
        }
    }

    /// Runs go in last, so that one which shows has all its events, however often the restore is cut short.
    @Override
    public Restored restore(Path file, Progress progress) {
        try (var reader = new BackupReader(file, progress)) {
            BackupHeader header = reader.check(format);
            Database database = opener.apply(progress);
            database.prepare();
            AgentViews.ensure(database.mongo(), header.agents());
            var merge = new Merge(database);
            reader.read("Restoring knowledge and events", header.collections(), (collection, batch) -> {
                if (collection.equals(Schema.RUNS)) {
                    merge.compareRuns(migrated(header, collection, batch));
                } else {
                    merge.add(collection, migrated(header, collection, batch));
                }
            });
            if (merge.findLost()) {
                reader.read(
                        "Restoring what was lost",
                        header.collections(),
                        (collection, batch) -> merge.recover(collection, migrated(header, collection, batch)));
            }
            reader.read(
                    "Restoring runs",
                    List.of(Schema.RUNS),
                    (collection, batch) -> merge.add(collection, migrated(header, collection, batch)));
            if (header.model() != null && chosenModel.get().isEmpty()) {
                chooseModel.accept(header.model());
            }
            return new Restored(
                    file.toString(),
                    header.format(),
                    header.createdAt(),
                    merge.added(),
                    merge.unchanged(),
                    merge.leftOut());
        }
    }

    private static List<String> collections(Database database) {
        Stream<String> present =
                Await.all(database.mongo().listCollectionNames().filter(Filters.eq("type", "collection"))).stream()
                        .filter(Schema::holdsData)
                        .sorted();
        return Stream.concat(Merge.FIRST.stream(), present).distinct().toList();
    }

    private List<BsonDocument> migrated(BackupHeader header, String collection, List<RawBsonDocument> batch) {
        Stream<BsonDocument> documents = batch.stream().map(raw -> raw.decode(new BsonDocumentCodec()));
        for (Migration migration : format.migrationsSince(header.format(), collection)) {
            documents = documents.map(migration.change());
        }
        return documents.toList();
    }
}
