package dev.precedent.mongo;

import com.mongodb.client.model.Filters;
import com.mongodb.client.model.FindOneAndUpdateOptions;
import com.mongodb.client.model.ReplaceOneModel;
import com.mongodb.client.model.ReturnDocument;
import com.mongodb.client.model.Sorts;
import com.mongodb.client.model.Updates;
import com.mongodb.reactivestreams.client.ClientSession;
import com.mongodb.reactivestreams.client.MongoCollection;
import java.util.List;
import org.bson.BsonArray;
import org.bson.BsonDocument;
import org.bson.BsonString;
import org.bson.BsonValue;
import org.bson.conversions.Bson;

/// Brings a database up to a format, a batch of documents at a time.
///
/// Each batch is one transaction with the note of how far the migration has got. So processes take turns, whichever
/// comes next goes on from where a killed one stopped, and no document is migrated twice. The version rises with the
/// first batch, which keeps older releases from opening a database that is half done.
record Upgrade(Database database, Format format) {
    static final int BATCH = 50;

    /// In the note while a migration is under way: the last `_id` that is done.
    private static final String REACHED = "migratedUpTo";

    /// Does nothing if the note says that the database is up to date.
    void finish(BsonDocument note) {
        BsonDocument latest = note;
        while (isBehind(latest)) {
            latest = database.inTransaction(this::step);
        }
    }

    private boolean isBehind(BsonDocument note) {
        return format.versionOf(note) < format.version() || note.containsKey(REACHED);
    }

    /// Returns the note as it then stands.
    private BsonDocument step(ClientSession session) {
        BsonDocument note = amendNote(session, Updates.inc("turns", 1L));
        if (!isBehind(note)) {
            return note;
        }
        BsonValue reached = note.get(REACHED);
        int version = format.versionOf(note) + (reached == null ? 1 : 0);
        Migration migration = format.migrationTo(version);
        MongoCollection<BsonDocument> collection = database.documents(migration.collection());
        List<BsonDocument> batch = Await.all(collection
                .find(session, reached == null ? Filters.empty() : after(reached))
                .sort(Sorts.ascending("_id"))
                .limit(BATCH));
        Bson progress = batch.size() < BATCH
                ? Updates.unset(REACHED)
                : Updates.set(REACHED, batch.getLast().get("_id"));
        new Access(session)
                .write(
                        collection,
                        batch.stream()
                                .map(document -> new ReplaceOneModel<>(
                                        Filters.in("_id", document.get("_id")),
                                        migration.change().apply(document)))
                                .toList());
        return amendNote(session, Updates.combine(Updates.set(Format.VERSION, version), progress));
    }

    private BsonDocument amendNote(ClientSession session, Bson update) {
        return Await.one(database.documents(Format.COLLECTION)
                .findOneAndUpdate(
                        session,
                        Format.NOTE,
                        update,
                        new FindOneAndUpdateOptions().returnDocument(ReturnDocument.AFTER)));
    }

    /// A plain `$gt` would pass over the ids of every other type.
    private static Bson after(BsonValue id) {
        return Filters.expr(new BsonDocument(
                "$gt", new BsonArray(List.of(new BsonString("$_id"), new BsonDocument("$literal", id)))));
    }
}
