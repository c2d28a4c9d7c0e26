package dev.precedent.mongo;

import dev.precedent.model.Id;
import java.util.function.Supplier;
import org.bson.BsonDocument;

/// A database of an eval's own, beside the user's and never the user's. Closing it drops it.
public record ScratchDatabase(Database database) implements AutoCloseable {
    private static final String PREFIX = "precedent-scratch-";

    public static ScratchDatabase open(Supplier<String> uri, String label) {
        return new ScratchDatabase(Database.open(uri, PREFIX + Id.derivedValue(label)));
    }

    /// Deletes every document and keeps the indexes, which is far quicker than making a database.
    public void clear() {
        Await.all(database.mongo().listCollections(BsonDocument.class)).stream()
                .filter(found -> found.getString("type").getValue().equals("collection"))
                .map(found -> found.getString("name").getValue())
                .filter(name -> !name.equals(Format.COLLECTION) && !name.startsWith("system."))
                .forEach(name -> Await.done(database.documents(name).deleteMany(new BsonDocument())));
    }

    @Override
    public void close() {
        try (database) {
            Await.done(database.mongo().drop());
        }
    }
}
