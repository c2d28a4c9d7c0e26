package dev.precedent.mongo;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.mongodb.client.model.InsertManyOptions;
import dev.precedent.model.PrecedentException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.bson.BsonDocument;
import org.bson.BsonString;
import org.bson.BsonValue;

/// Adds a backup's documents to a database that may be in use. Nothing that is there is replaced or removed.
final class Merge {
    /// The order in which a backup begins, so that each collection is merged after those that it speaks of.
    static final List<String> FIRST = List.of(Schema.RUNS, Schema.DECISIONS, Schema.USES, Schema.OUTCOMES);

    private final Database database;
    private final Instant now = Instant.now();
    private final OtherCopies otherCopies = new OtherCopies();
    private final StaleEvidence staleEvidence;
    private final SortedMap<String, Long> added = new TreeMap<>();
    private long unchanged;
    private long leftOut;

    Merge(Database database) {
        this.database = database;
        this.staleEvidence = new StaleEvidence(database);
    }

    /// Notes which runs the database holds in another state, and writes nothing.
    void compareRuns(List<BsonDocument> runs) {
        Map<BsonValue, BsonDocument> held = held(Schema.RUNS, "_id", runs);
        for (BsonDocument run : runs) {
            BsonValue id = requireNonNull(run.get("_id"));
            BsonDocument copy = held.getOrDefault(id, run);
            if (!isSame(run, copy)) {
                otherCopies.noteRun(id, run, copy);
            }
        }
    }

    void add(String collection, List<BsonDocument> batch) {
        store(collection, missing(collection, batch));
    }

    /// After all has been added: whether some of what was left out is to be [recovered][#recover] after all.
    boolean findLost() {
        return otherCopies.findLost(database);
    }

    void recover(String collection, List<BsonDocument> batch) {
        List<BsonDocument> lost = batch.stream()
                .filter(document -> otherCopies.isLost(collection, document))
                .toList();
        Set<BsonValue> held = held(collection, "_id", lost).keySet();
        List<BsonDocument> missing = lost.stream()
                .filter(document -> !held.contains(document.get("_id")))
                .toList();
        if (collection.equals(Schema.EVENTS)) {
            Pruning.forget(database, missing);
        }
        store(collection, missing);
        leftOut -= missing.size();
    }

    SortedMap<String, Long> added() {
        return added;
    }

    long unchanged() {
        return unchanged;
    }

    long leftOut() {
        return leftOut;
    }

    private void store(String collection, List<BsonDocument> missing) {
        if (missing.isEmpty()) {
            return;
        }
        if (collection.equals(Schema.DECISIONS)) {
            staleEvidence.prepare(missing);
        }
        // Before, in case this process is killed; and after, in case another has seen to them in between.
        List<BsonValue> stale = staleEvidence.reachedBy(collection, missing);
        staleEvidence.unsettle(stale);
        insert(collection, missing);
        staleEvidence.unsettle(stale);
        added.merge(collection, (long) missing.size(), Long::sum);
    }

    private List<BsonDocument> missing(String collection, List<BsonDocument> batch) {
        boolean decisions = collection.equals(Schema.DECISIONS);
        Map<BsonValue, BsonDocument> byId = held(collection, "_id", batch);
        Map<BsonValue, BsonDocument> byKey = decisions ? held(collection, DecisionDocuments.ID, batch) : Map.of();
        Set<BsonValue> withdrawn = collection.equals(Schema.OUTCOMES)
                ? held(Schema.WITHDRAWALS, "_id", batch).keySet()
                : Set.of();
        var missing = new ArrayList<BsonDocument>();
        for (BsonDocument document : batch) {
            BsonValue key = decisions ? document.get(DecisionDocuments.ID) : null;
            BsonDocument held = key instanceof BsonString && byKey.containsKey(key)
                    ? byKey.get(key)
                    : byId.get(document.get("_id"));
            if (held != null && isSame(document, held)) {
                unchanged++;
                otherCopies.noteShared(collection, document);
            } else if (held != null) {
                leftOut++;
                if (key instanceof BsonString) {
                    otherCopies.noteDecision(key, document, held);
                    staleEvidence.noteKept(key);
                    new LeftOutGuards(database).offer(document, held, now);
                }
            } else if (otherCopies.holdBack(collection, document)
                    || hasExpired(collection, document)
                    || withdrawn.contains(requireNonNull(document.get("_id")))) {
                leftOut++;
            } else {
                missing.add(document);
            }
        }
        return missing;
    }

    private Map<BsonValue, BsonDocument> held(String collection, String key, List<BsonDocument> batch) {
        List<BsonValue> keys = batch.stream()
                .flatMap(document -> Stream.ofNullable(document.get(key)))
                .filter(value -> key.equals("_id") || value.isString())
                .toList();
        return Access.ALONE.among(database.documents(collection), key, keys).stream()
                .collect(toMap(found -> requireNonNull(found.get(key)), found -> found, (first, _) -> first));
    }

    /// A decision's `_id` is not its key, so two homes may hold one decision under two.
    private static boolean isSame(BsonDocument backedUp, BsonDocument held) {
        return backedUp.size() == held.size()
                && backedUp.entrySet().stream()
                        .allMatch(field ->
                                field.getKey().equals("_id") || field.getValue().equals(held.get(field.getKey())));
    }

    /// The server would delete it within a minute, and every restore would add it again.
    private boolean hasExpired(String collection, BsonDocument document) {
        return Schema.lifetime(collection)
                .filter(lifetime -> document.isDateTime("at")
                        && document.getDateTime("at").getValue()
                                < now.minus(lifetime).toEpochMilli())
                .isPresent();
    }

    /// One that another process has added meanwhile stays as it is.
    private void insert(String collection, List<BsonDocument> documents) {
        try {
            Await.done(database.documents(collection).insertMany(documents, new InsertManyOptions().ordered(false)));
        } catch (PrecedentException e) {
            if (!DriverFaults.isDuplicateKey(e)) {
                throw e;
            }
        }
    }
}
