package dev.precedent.mongo;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.exists;
import static com.mongodb.client.model.Filters.gt;
import static com.mongodb.client.model.Filters.in;
import static com.mongodb.client.model.Filters.ne;
import static com.mongodb.client.model.Sorts.ascending;
import static com.mongodb.client.model.Sorts.descending;

import com.mongodb.client.model.Filters;
import com.mongodb.client.model.InsertOneModel;
import com.mongodb.client.model.UpdateOneModel;
import com.mongodb.client.model.UpdateOptions;
import com.mongodb.reactivestreams.client.FindPublisher;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.port.DecisionStore;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.ProjectId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Embedded;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Revision;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bson.BsonDocument;
import org.bson.conversions.Bson;
import org.jspecify.annotations.Nullable;

/// `decisions` and `revisions`. A document that another program has damaged is passed over.
record MongoDecisionStore(Database database, ProjectId project, Access access) implements DecisionStore {
    private static final Bson NEWEST_FIRST = descending("createdAt", DecisionDocuments.ID);

    @Override
    public List<Decision> find(Collection<DecisionId> ids) {
        return ids.isEmpty() ? List.of() : visible(in(DecisionDocuments.ID, ids));
    }

    @Override
    public List<Decision> identicalTo(Statement statement) {
        return visible(eq(DecisionDocuments.IDENTITY, statement.identity()));
    }

    @Override
    public List<DecisionId> startingWith(String prefix) {
        return read(query(and(Access.startsWith(DecisionDocuments.ID, prefix), DecisionDocuments.visibleIn(project)))
                        .sort(ascending(DecisionDocuments.ID))
                        .limit(Access.A_FEW))
                .stream()
                .map(Decision::decisionId)
                .toList();
    }

    @Override
    public List<Decision> list(Decisions.Filter filter, int offset, int limit) {
        var conditions = new ArrayList<>(
                List.of(DecisionDocuments.visibleIn(project), exists("version"), DecisionDocuments.NO_REPORT));
        Optional.ofNullable(filter.agent()).ifPresent(agent -> conditions.add(eq("routedToAgent", agent)));
        Optional.ofNullable(filter.status()).ifPresent(status -> conditions.add(eq("status", status)));
        Optional.ofNullable(filter.golden()).ifPresent(golden -> conditions.add(eq("golden", golden)));
        return limit == 0
                ? List.of()
                : read(query(and(conditions)).sort(NEWEST_FIRST).skip(offset).limit(limit));
    }

    @Override
    public List<Decision> supersededBy(DecisionId successor) {
        return visible(eq("supersededBy", successor));
    }

    @Override
    public List<Decision> guarded() {
        return visible(exists("guard.glob"));
    }

    @Override
    public List<Decision> laidDown(int most) {
        return read(query(and(
                        DecisionDocuments.visibleIn(project),
                        eq("status", DecisionStatus.ACTIVE),
                        Filters.or(
                                eq("golden", true),
                                eq("source.kind", Source.Kind.PERSON),
                                exists("guard.glob"),
                                exists("scope.0"))))
                .sort(descending("golden", "createdAt", DecisionDocuments.ID))
                .limit(most));
    }

    @Override
    public List<Decision> proposedFromOutside() {
        return visible(
                and(eq("project", project), eq("status", DecisionStatus.PROPOSED), ne("source.kind", Source.Kind.RUN)));
    }

    @Override
    public List<Decision> restingOnPassages() {
        return visible(and(
                eq("project", project),
                eq("status", DecisionStatus.ACTIVE),
                DecisionDocuments.NO_REPORT,
                exists("receipts.sha256"),
                exists("receipts.passageHashes.0")));
    }

    @Override
    public List<Embedded> successful(AgentId agent, int newest, int mostSuccessful) {
        Bson filter = and(
                in("project", Arrays.asList(project, null)),
                eq("routedToAgent", agent),
                DecisionDocuments.NO_REPORT,
                gt("successes", 0),
                eq("status", DecisionStatus.ACTIVE));
        var found = new ArrayList<>(Await.all(
                access.find(database.decisions(), filter).sort(NEWEST_FIRST).limit(newest)));
        if (found.size() == newest) {
            found.addAll(Await.all(access.find(database.decisions(), filter)
                    .sort(descending("successes", "createdAt", DecisionDocuments.ID))
                    .limit(mostSuccessful)));
        }
        var seen = new HashSet<DecisionId>();
        return found.stream()
                .flatMap(document -> DecisionDocuments.readEmbedded(document).stream())
                .filter(each -> seen.add(each.decision().decisionId()))
                .toList();
    }

    @Override
    public void save(Collection<Decision> decisions, Map<DecisionId, Embedding> embeddings) {
        access.write(
                database.decisions(),
                decisions.stream()
                        .map(decision -> new UpdateOneModel<BsonDocument>(
                                eq(DecisionDocuments.ID, decision.decisionId()),
                                new BsonDocument("$set", fields(decision, embeddings.get(decision.decisionId()))),
                                new UpdateOptions().upsert(true)))
                        .toList());
    }

    @Override
    public void addHistory(Collection<Revision> revisions) {
        access.write(
                database.revisions(),
                revisions.stream().map(InsertOneModel::new).toList());
    }

    @Override
    public List<Revision> history(DecisionId id) {
        return Await.all(access.find(database.revisions(), eq("decisionId", id)).sort(descending("version")));
    }

    /// The stored identity is that of the text that was embedded, so it is written only along with a vector.
    private static BsonDocument fields(Decision decision, @Nullable Embedding embedding) {
        if (embedding != null) {
            return DecisionDocuments.write(decision, embedding);
        }
        BsonDocument fields = DecisionDocuments.write(decision);
        fields.remove(DecisionDocuments.IDENTITY);
        return fields;
    }

    /// Oldest first. Projects are told apart here, which leaves the server one obvious index to use.
    private List<Decision> visible(Bson selective) {
        return read(query(selective)).stream()
                .filter(decision -> decision.placement().showsIn(project))
                .sorted(Decision.OLDEST_FIRST)
                .toList();
    }

    private FindPublisher<BsonDocument> query(Bson filter) {
        return access.find(database.decisions(), filter).projection(DecisionDocuments.WITHOUT_VECTOR);
    }

    private static List<Decision> read(FindPublisher<BsonDocument> query) {
        var decisions = new ArrayList<Decision>();
        Await.each(query, document -> DecisionDocuments.read(document).ifPresent(decisions::add));
        return decisions;
    }
}
