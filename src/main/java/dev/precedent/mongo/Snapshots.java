package dev.precedent.mongo;

import static java.util.Objects.requireNonNull;

import com.mongodb.client.model.Filters;
import com.mongodb.client.model.Sorts;
import com.mongodb.reactivestreams.client.ClientSession;
import com.mongodb.reactivestreams.client.FindPublisher;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.live.Activity;
import dev.precedent.model.live.Change;
import dev.precedent.model.run.RunSummary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.bson.BsonDocument;
import org.bson.BsonTimestamp;

/// Reads all that a follower is to hold, as it stood at one instant of the database's clock. A stream that begins just
/// after that instant neither misses nor repeats anything.
final class Snapshots {
    static final int LATEST_ACTIVITY = 50;

    private final Database database;
    private final Interest interest;
    private final List<Decision> decisions = new ArrayList<>();
    private final Map<DecisionId, Embedding> embeddings = new HashMap<>();
    private boolean straySeen;

    /// The snapshot, followed by word of any foreign decisions in it, and its instant.
    record Taken(List<Change> changes, BsonTimestamp time) {}

    Snapshots(Database database, Interest interest) {
        this.database = database;
        this.interest = interest;
    }

    Taken take() {
        try (ClientSession session = database.snapshot()) {
            if (interest.includes(Schema.DECISIONS)) {
                readDecisions(session);
            }
            var snapshot = new Change.Snapshot(
                    read(session, Schema.RUNS, RunSummary.class, found -> found.sort(MongoRunStore.NEWEST_FIRST)),
                    Collections.unmodifiableList(decisions),
                    Collections.unmodifiableMap(embeddings),
                    read(session, Schema.PATTERNS, LearnedPattern.class, found -> found),
                    read(session, Schema.OUTCOMES, Outcome.class, found -> found),
                    read(session, Schema.REVIEWS, ReviewItem.class, found -> found),
                    read(
                            session,
                            Schema.ACTIVITY,
                            Activity.class,
                            found -> found.sort(Sorts.descending("at", "_id")).limit(LATEST_ACTIVITY)));
            return new Taken(
                    straySeen ? List.of(snapshot, new Change.ForeignDecisionSeen()) : List.of(snapshot),
                    requireNonNull(session.getSnapshotTimestamp()));
        }
    }

    private void readDecisions(ClientSession session) {
        FindPublisher<BsonDocument> found =
                database.decisions().find(session, Filters.and(interest.decisions(), DecisionDocuments.NO_REPORT));
        Await.each(interest.includesVectors() ? found : found.projection(DecisionDocuments.WITHOUT_VECTOR), this::add);
    }

    private void add(BsonDocument document) {
        Optional<Decision> read = DecisionDocuments.read(document);
        if (read.isEmpty() || !DecisionDocuments.isSettled(document, read.get())) {
            database.noteStray(document);
            straySeen = true;
        }
        read.filter(decision -> decision.placement().showsIn(interest.project()))
                .ifPresent(decision -> {
                    decisions.add(decision);
                    DecisionDocuments.embedding(document)
                            .ifPresent(embedding -> embeddings.put(decision.decisionId(), embedding));
                });
    }

    private <T> List<T> read(
            ClientSession session, String collection, Class<T> type, UnaryOperator<FindPublisher<BsonDocument>> shape) {
        if (!interest.includes(collection)) {
            return List.of();
        }
        var found = database.documents(collection).find(session, Filters.eq("project", interest.project()));
        return Codecs.readable(Await.all(shape.apply(found)), type);
    }
}
