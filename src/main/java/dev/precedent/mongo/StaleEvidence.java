package dev.precedent.mongo;

import static com.mongodb.client.model.Filters.in;
import static com.mongodb.client.model.Filters.or;

import com.mongodb.client.model.Updates;
import dev.precedent.model.knowledge.Outcome;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.bson.BsonDocument;
import org.bson.BsonString;
import org.bson.BsonValue;

/// Finds the decisions whose evidence no longer follows from the uses and verdicts once a backup's join the database's.
/// It leaves them awaiting adoption, which derives their evidence again as soon as their project is open anywhere.
final class StaleEvidence {
    private static final String SUBJECT = "subject.id";

    private final Database database;

    /// Those whose evidence is counted from what the database holds, and so without what the backup brings.
    private final Set<BsonValue> countedHere = new HashSet<>();

    StaleEvidence(Database database) {
        this.database = database;
    }

    void noteKept(BsonValue decision) {
        countedHere.add(decision);
    }

    /// Unsettles the decisions, about to be added, that the database already has uses of or verdicts on.
    void prepare(List<BsonDocument> decisions) {
        List<BsonValue> ids = decisionsOf(decisions).toList();
        Set<BsonValue> known = present(Schema.USES, DecisionDocuments.ID, ids);
        known.addAll(present(Schema.OUTCOMES, SUBJECT, ids));
        countedHere.addAll(known);
        decisions.stream()
                .filter(decision -> known.contains(decision.get(DecisionDocuments.ID)))
                .forEach(decision -> decision.remove(DecisionDocuments.MODEL));
    }

    /// The decisions that adding these documents would leave stale.
    List<BsonValue> reachedBy(String collection, List<BsonDocument> documents) {
        Stream<BsonValue> reached = switch (collection) {
            case Schema.USES -> usedIn(documents);
            case Schema.OUTCOMES -> countedHere.isEmpty() ? Stream.empty() : judgedBy(documents);
            default -> Stream.empty();
        };
        return reached.filter(countedHere::contains).distinct().toList();
    }

    void unsettle(List<BsonValue> decisions) {
        if (!decisions.isEmpty()) {
            Await.done(database.decisions()
                    .updateMany(in(DecisionDocuments.ID, decisions), Updates.unset(DecisionDocuments.MODEL)));
        }
    }

    /// A use also leads its decision to the verdicts that the database has on the occasion, which may be newer.
    private Stream<BsonValue> usedIn(List<BsonDocument> uses) {
        Set<BsonValue> judged = present(
                Schema.OUTCOMES,
                SUBJECT,
                uses.stream().flatMap(StaleEvidence::subjectsOf).toList());
        decisionsOf(uses.stream()
                        .filter(use -> subjectsOf(use).anyMatch(judged::contains))
                        .toList())
                .forEach(countedHere::add);
        return decisionsOf(uses);
    }

    private Stream<BsonValue> judgedBy(List<BsonDocument> outcomes) {
        List<BsonValue> subjects = Codecs.readable(outcomes, Outcome.class).stream()
                .<BsonValue>map(outcome -> new BsonString(outcome.subject().id()))
                .toList();
        List<BsonDocument> uses = Access.ALONE.all(
                database.documents(Schema.USES), or(in("occasion.id", subjects), in("through", subjects)));
        return Stream.concat(subjects.stream(), decisionsOf(uses));
    }

    /// Those of the values that some document of the collection has in the field.
    private Set<BsonValue> present(String collection, String field, List<BsonValue> values) {
        return new HashSet<>(
                Await.all(database.documents(collection).distinct(field, in(field, values), BsonValue.class)));
    }

    private static Stream<BsonValue> subjectsOf(BsonDocument use) {
        BsonValue occasion = use.get("occasion") instanceof BsonDocument subject ? subject.get("id") : null;
        return Stream.concat(Stream.ofNullable(occasion), Stream.ofNullable(use.get("through")))
                .filter(BsonValue::isString);
    }

    private static Stream<BsonValue> decisionsOf(List<BsonDocument> documents) {
        return documents.stream()
                .flatMap(document -> Stream.ofNullable(document.get(DecisionDocuments.ID)))
                .filter(BsonValue::isString);
    }
}
