package dev.precedent.mongo;

import static com.mongodb.client.model.Filters.in;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.mongodb.client.model.Filters;
import com.mongodb.client.model.InsertManyOptions;
import com.mongodb.client.model.Updates;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Outcome;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.bson.BsonArray;
import org.bson.BsonDocument;
import org.bson.BsonString;
import org.bson.BsonValue;

/// Adds a backup's documents to a database that may be in use. Nothing that is there is replaced or removed.
///
/// Where the two hold different copies of a run or a decision, the database's stays, and so the backup's account of
/// its own copy is left out: a run's events, and a decision's history, patterns and review items.
final class Merge {
    /// The order in which a backup begins, so that each collection is merged after those that it speaks of.
    static final List<String> FIRST = List.of(Schema.RUNS, Schema.DECISIONS, Schema.USES, Schema.OUTCOMES);

    /// The field by which a collection's documents name the run or the decisions that they describe.
    private static final Map<String, String> DESCRIBES = Map.of(
            Schema.EVENTS, "runId",
            Schema.REVISIONS, "decisionId",
            Schema.PATTERNS, "members",
            Schema.REVIEWS, "decisions",
            Schema.ACCEPTANCES, "decisions");

    private final Database database;
    private final Instant now = Instant.now();
    private final Set<BsonValue> differing = new HashSet<>();
    private final SortedMap<String, Long> added = new TreeMap<>();
    private long unchanged;
    private long leftOut;

    Merge(Database database) {
        this.database = database;
    }

    /// Notes which runs the database holds in another state, and writes nothing.
    void compareRuns(List<BsonDocument> runs) {
        Map<BsonValue, BsonDocument> held = held(Schema.RUNS, "_id", runs);
        runs.stream()
                .filter(run -> !isSame(run, held.getOrDefault(run.get("_id"), run)))
                .forEach(run -> differing.add(run.get("_id")));
    }

    void add(String collection, List<BsonDocument> batch) {
        List<BsonDocument> missing = missing(collection, batch);
        if (missing.isEmpty()) {
            return;
        }
        // Before, in case this process is killed; and after, in case another has seen to them in between.
        List<BsonValue> stale = reachedBy(collection, missing);
        unsettle(stale);
        insert(collection, missing);
        unsettle(stale);
        added.merge(collection, (long) missing.size(), Long::sum);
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

    private List<BsonDocument> missing(String collection, List<BsonDocument> batch) {
        boolean decisions = collection.equals(Schema.DECISIONS);
        Map<BsonValue, BsonDocument> byId = held(collection, "_id", batch);
        Map<BsonValue, BsonDocument> byKey = decisions ? held(collection, DecisionDocuments.ID, batch) : Map.of();
        var missing = new ArrayList<BsonDocument>();
        for (BsonDocument document : batch) {
            BsonValue key = decisions ? document.get(DecisionDocuments.ID) : null;
            BsonDocument held = key instanceof BsonString && byKey.containsKey(key)
                    ? byKey.get(key)
                    : byId.get(document.get("_id"));
            if (held != null && isSame(document, held)) {
                unchanged++;
            } else if (held != null || describesOtherCopy(collection, document) || hasExpired(collection, document)) {
                leftOut++;
                if (key instanceof BsonString) {
                    differing.add(key);
                }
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
        return Scope.ALONE.among(database.documents(collection), key, keys).stream()
                .collect(toMap(found -> requireNonNull(found.get(key)), found -> found, (first, _) -> first));
    }

    /// A decision's `_id` is not its key, so two homes may hold one decision under two.
    private static boolean isSame(BsonDocument backedUp, BsonDocument held) {
        return backedUp.size() == held.size()
                && backedUp.entrySet().stream()
                        .allMatch(field ->
                                field.getKey().equals("_id") || field.getValue().equals(held.get(field.getKey())));
    }

    private boolean describesOtherCopy(String collection, BsonDocument document) {
        String field = DESCRIBES.get(collection);
        if (field == null || differing.isEmpty()) {
            return false;
        }
        BsonValue named = document.get(field);
        return named instanceof BsonArray several
                ? several.stream().anyMatch(differing::contains)
                : differing.contains(named);
    }

    /// The server would delete it within a minute, and every restore would add it again.
    private boolean hasExpired(String collection, BsonDocument document) {
        return Schema.lifetime(collection)
                .filter(lifetime -> document.isDateTime("at")
                        && document.getDateTime("at").getValue()
                                < now.minus(lifetime).toEpochMilli())
                .isPresent();
    }

    /// The decisions whose evidence was counted without these uses or verdicts, and that the backup does not bring.
    private List<BsonValue> reachedBy(String collection, List<BsonDocument> facts) {
        if (differing.isEmpty()) {
            return List.of();
        }
        Stream<BsonValue> reached = switch (collection) {
            case Schema.USES -> decisionsOf(facts);
            case Schema.OUTCOMES -> judgedBy(facts);
            default -> Stream.empty();
        };
        return reached.filter(differing::contains).distinct().toList();
    }

    private Stream<BsonValue> judgedBy(List<BsonDocument> outcomes) {
        List<BsonValue> subjects = Codecs.readable(outcomes, Outcome.class).stream()
                .<BsonValue>map(outcome -> new BsonString(outcome.subject().id()))
                .toList();
        List<BsonDocument> uses = Scope.ALONE.all(
                database.documents(Schema.USES), Filters.or(in("occasion.id", subjects), in("through", subjects)));
        return Stream.concat(subjects.stream(), decisionsOf(uses));
    }

    private static Stream<BsonValue> decisionsOf(List<BsonDocument> uses) {
        return uses.stream().flatMap(use -> Stream.ofNullable(use.get(DecisionDocuments.ID)));
    }

    /// Leaves them awaiting adoption, which derives their evidence again as soon as their project is open anywhere.
    private void unsettle(List<BsonValue> decisions) {
        if (!decisions.isEmpty()) {
            Await.done(database.decisions()
                    .updateMany(in(DecisionDocuments.ID, decisions), Updates.unset(DecisionDocuments.MODEL)));
        }
    }

    /// One that another process has added meanwhile stays as it is.
    private void insert(String collection, List<BsonDocument> documents) {
        try {
            Await.done(database.documents(collection).insertMany(documents, new InsertManyOptions().ordered(false)));
        } catch (PrecedentException e) {
            if (!Faults.isDuplicateKey(e)) {
                throw e;
            }
        }
    }
}
