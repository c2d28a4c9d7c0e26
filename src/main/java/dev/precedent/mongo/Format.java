package dev.precedent.mongo;

import com.mongodb.client.model.Filters;
import com.mongodb.client.model.FindOneAndUpdateOptions;
import com.mongodb.client.model.ReturnDocument;
import com.mongodb.client.model.Updates;
import com.mongodb.reactivestreams.client.MongoCollection;
import com.mongodb.reactivestreams.client.MongoDatabase;
import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import org.bson.BsonDocument;
import org.bson.BsonString;
import org.bson.conversions.Bson;

/// The database's note of which format it is in.
final class Format {
    static final int VERSION = 1;
    static final String COLLECTION = "meta";

    private static final Bson NOTE = Filters.eq("_id", "format");

    private Format() {}

    /// Refuses a database that a later release wrote. Writes nothing.
    static void check(MongoDatabase mongo) {
        Await.first(notes(mongo).find(NOTE)).ifPresent(Format::accept);
    }

    /// Checks the format, notes it in a new database, and returns the id that tells this database from any other.
    static String stamp(MongoDatabase mongo) {
        BsonDocument note = Await.first(notes(mongo).find(NOTE))
                .orElseGet(() -> Await.one(notes(mongo)
                        .findOneAndUpdate(
                                NOTE,
                                Updates.combine(
                                        Updates.setOnInsert("version", VERSION),
                                        Updates.setOnInsert("databaseId", Id.randomValue())),
                                new FindOneAndUpdateOptions().upsert(true).returnDocument(ReturnDocument.AFTER))));
        accept(note);
        return note.get("databaseId") instanceof BsonString id ? id.getValue() : "";
    }

    private static void accept(BsonDocument note) {
        if (!note.isNumber("version") || note.getNumber("version").longValue() > VERSION) {
            throw PrecedentException.unavailable("A newer release of Precedent wrote this database, and this one reads"
                    + " only format " + VERSION + ". Nothing was changed. Upgrade Precedent to open it.");
        }
    }

    private static MongoCollection<BsonDocument> notes(MongoDatabase mongo) {
        return mongo.getCollection(COLLECTION, BsonDocument.class);
    }
}
