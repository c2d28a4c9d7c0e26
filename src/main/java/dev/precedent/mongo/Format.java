package dev.precedent.mongo;

import com.mongodb.client.model.Filters;
import com.mongodb.client.model.FindOneAndUpdateOptions;
import com.mongodb.client.model.ReturnDocument;
import com.mongodb.client.model.Updates;
import com.mongodb.reactivestreams.client.MongoCollection;
import com.mongodb.reactivestreams.client.MongoDatabase;
import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.StartingScope;
import java.util.List;
import org.bson.BsonBoolean;
import org.bson.BsonDocument;
import org.bson.BsonString;
import org.bson.conversions.Bson;

/// The form in which documents are stored, and the database's note of which one it is in.
///
/// @param migrations those that lead from format 1 to this one, in order
record Format(List<Migration> migrations) {
    /// A release that changes how anything is stored adds its migration at the end.
    static final Format CURRENT = new Format(List.of(
            new Migration(Schema.REVIEWS, Format::askNeutrally),
            new Migration(Schema.DECISIONS, Format::scopeAndSetApart)));

    static final String COLLECTION = "meta";
    static final String VERSION = "version";
    static final Bson NOTE = Filters.eq("_id", "format");

    int version() {
        return 1 + migrations.size();
    }

    /// The migration that makes the given format out of the one before it.
    Migration migrationTo(int version) {
        return migrations.get(version - 2);
    }

    /// The migrations that a collection's documents need if they are in the given format.
    List<Migration> migrationsSince(int version, String collection) {
        return migrations.stream()
                .skip(version - 1L)
                .filter(migration -> migration.collection().equals(collection))
                .toList();
    }

    /// Refuses a database that a later release wrote. Writes nothing.
    void check(MongoDatabase mongo) {
        Await.first(notes(mongo).find(NOTE)).ifPresent(this::versionOf);
    }

    /// Checks the format, notes it in a new database, migrates an older one, and returns the id that tells this
    /// database from any other.
    String stamp(Database database) {
        MongoCollection<BsonDocument> notes = notes(database.mongo());
        BsonDocument note = Await.first(notes.find(NOTE))
                .orElseGet(() -> Await.one(notes.findOneAndUpdate(
                        NOTE,
                        Updates.combine(
                                Updates.setOnInsert(VERSION, version()),
                                Updates.setOnInsert("databaseId", Id.randomValue())),
                        new FindOneAndUpdateOptions().upsert(true).returnDocument(ReturnDocument.AFTER))));
        new Upgrade(database, this).finish(note);
        return note.get("databaseId") instanceof BsonString id ? id.getValue() : "";
    }

    /// The format that the note names, if this release can read it.
    int versionOf(BsonDocument note) {
        long found = note.isNumber(VERSION) ? note.getNumber(VERSION).longValue() : Long.MAX_VALUE;
        if (found > version()) {
            throw PrecedentException.unavailable("A newer release of Precedent wrote this database, and this one reads"
                    + " only up to format " + version() + ". Nothing was changed. Upgrade Precedent to open it.");
        }
        return (int) Math.max(1, found);
    }

    /// Format 1 took likeness for sameness, so its open twins may be opposites.
    private static BsonDocument askNeutrally(BsonDocument item) {
        if (new BsonString("twins").equals(item.get("kind")) && BsonBoolean.FALSE.equals(item.get("dismissed"))) {
            item.append("kind", new BsonString("similar"))
                    .append("reason", new BsonString("These two are on one subject, and may or may not agree."));
        }
        return item;
    }

    /// Before format 3 a correction had no scope, and what runs only reported stood among the knowledge. A correction
    /// with a guard has the guard's files for its scope.
    private static BsonDocument scopeAndSetApart(BsonDocument document) {
        DecisionDocuments.read(document).ifPresent(decision -> {
            boolean correction = decision.origin().source().kind() != Source.Kind.RUN
                    && decision.scope().isEmpty();
            Scope scope = correction
                    ? StartingScope.of(decision.origin().files(), List.of())
                    : decision.curation().scope();
            document.append("scope", ScopeCodec.write(scope))
                    .append(DecisionDocuments.REPORT, BsonBoolean.valueOf(decision.isReport()));
        });
        return document;
    }

    private static MongoCollection<BsonDocument> notes(MongoDatabase mongo) {
        return mongo.getCollection(COLLECTION, BsonDocument.class);
    }
}
