package dev.precedent.mongo;

import com.mongodb.client.model.Filters;
import com.mongodb.client.model.ReplaceOneModel;
import com.mongodb.client.model.ReplaceOptions;
import com.mongodb.client.model.WriteModel;
import com.mongodb.reactivestreams.client.ClientSession;
import com.mongodb.reactivestreams.client.FindPublisher;
import com.mongodb.reactivestreams.client.MongoCollection;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.bson.conversions.Bson;
import org.jspecify.annotations.Nullable;

/// Reads and writes inside a transaction or, with no session, each on its own. With nothing to do it asks nothing.
record Access(@Nullable ClientSession session) {
    static final Access ALONE = new Access(null);

    /// How many ids are enough to tell a person that a prefix is ambiguous.
    static final int A_FEW = 5;

    static Bson startsWith(String field, String prefix) {
        return Filters.and(
                Filters.gte(field, prefix), Filters.lt(field, prefix + Character.toString(Character.MAX_CODE_POINT)));
    }

    <T> FindPublisher<T> find(MongoCollection<T> collection, Bson filter) {
        return session == null ? collection.find(filter) : collection.find(session, filter);
    }

    <T> List<T> all(MongoCollection<T> collection, Bson filter) {
        return Await.all(find(collection, filter));
    }

    /// The documents whose field has any of the values.
    <T> List<T> among(MongoCollection<T> collection, String field, Collection<?> values) {
        return values.isEmpty() ? List.of() : all(collection, Filters.in(field, values));
    }

    <T> void write(MongoCollection<T> collection, List<? extends WriteModel<T>> writes) {
        if (!writes.isEmpty()) {
            Await.done(session == null ? collection.bulkWrite(writes) : collection.bulkWrite(session, writes));
        }
    }

    /// Stores each value under its key, in place of what was there.
    <T> void put(MongoCollection<T> collection, Collection<T> values, Function<T, String> key) {
        write(
                collection,
                values.stream()
                        .map(value -> new ReplaceOneModel<>(
                                Filters.eq(key.apply(value)), value, new ReplaceOptions().upsert(true)))
                        .toList());
    }

    <T> void remove(MongoCollection<T> collection, String field, Collection<?> values) {
        if (!values.isEmpty()) {
            Bson filter = Filters.in(field, values);
            Await.done(session == null ? collection.deleteMany(filter) : collection.deleteMany(session, filter));
        }
    }
}
