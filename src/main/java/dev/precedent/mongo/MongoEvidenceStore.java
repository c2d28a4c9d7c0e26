package dev.precedent.mongo;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.exists;
import static com.mongodb.client.model.Filters.in;
import static com.mongodb.client.model.Filters.or;
import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.port.EvidenceStore;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Id;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.knowledge.Use;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.bson.BsonDocument;
import org.bson.BsonString;

/// `uses`, `outcomes`, and the `withdrawals` by which a restore tells a verdict taken back from one that was lost.
record MongoEvidenceStore(Database database, Access access) implements EvidenceStore {
    @Override
    public List<Use> usesOf(Collection<DecisionId> decisions) {
        return access.among(database.uses(), "decisionId", decisions);
    }

    @Override
    public List<Use> usesUnder(Subject subject) {
        return access.all(database.uses(), or(eq("occasion.id", subject.id()), eq("through", subject.id())));
    }

    @Override
    public List<Use> catchesAndCorrections(Collection<DecisionId> decisions) {
        // There are far fewer of these than of decisions.
        return access.all(database.uses(), in("role", Words.of(Use.Role.CAUGHT), Words.of(Use.Role.CORRECTS))).stream()
                .filter(use -> decisions.contains(use.decisionId()))
                .toList();
    }

    @Override
    public Set<DecisionId> withAppliedExamples(Collection<DecisionId> decisions) {
        return access
                .all(database.uses(), and(in("decisionId", decisions), eq("applied", true), exists("example")))
                .stream()
                .map(Use::decisionId)
                .collect(toSet());
    }

    @Override
    public void save(Collection<Use> uses) {
        access.put(database.uses(), uses, MongoEvidenceStore::key);
    }

    @Override
    public void remove(Collection<Use> uses) {
        access.remove(
                database.uses(),
                "_id",
                uses.stream().map(MongoEvidenceStore::key).toList());
    }

    @Override
    public List<Outcome> outcomesOn(Collection<Subject> subjects) {
        return access.among(
                database.outcomes(),
                "subject.id",
                subjects.stream().map(Subject::id).toList());
    }

    @Override
    public void saveOutcome(Outcome outcome) {
        access.put(database.outcomes(), List.of(outcome), each -> key(each.subject(), each.judge()));
        access.remove(database.documents(Schema.WITHDRAWALS), "_id", List.of(key(outcome.subject(), outcome.judge())));
    }

    @Override
    public void removeOutcome(Subject subject, Judge judge) {
        access.remove(database.outcomes(), "_id", List.of(key(subject, judge)));
        access.put(
                database.documents(Schema.WITHDRAWALS),
                List.of(new BsonDocument("subject", new BsonString(subject.id()))),
                _ -> key(subject, judge));
    }

    private static String key(Use use) {
        return Id.derivedValue(
                use.decisionId().value(), use.occasion().id(), use.agent().value(), Words.of(use.role()));
    }

    private static String key(Subject subject, Judge judge) {
        return Id.derivedValue(subject.id(), Words.of(judge));
    }
}
