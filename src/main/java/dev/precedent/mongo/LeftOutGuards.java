package dev.precedent.mongo;

import static com.mongodb.client.model.Filters.eq;

import dev.precedent.engine.knowledge.Questions;
import dev.precedent.model.ProjectId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.ReviewItem;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.bson.BsonDocument;

/// Asks a person about a guard that a restore leaves out, as when two people imported one record and one guarded it.
record LeftOutGuards(Database database) {
    void offer(BsonDocument backedUp, BsonDocument held, Instant now) {
        Optional<Guard> guard = DecisionDocuments.read(backedUp)
                .filter(copy -> copy.golden() && copy.isCurrent())
                .map(copy -> copy.curation().guard());
        if (guard.isPresent()) {
            DecisionDocuments.read(held).ifPresent(decision -> offer(guard.get(), decision, now));
        }
    }

    private void offer(Guard guard, Decision held, Instant now) {
        ProjectId project = held.placement().project();
        if (project == null || !held.isCurrent() || held.curation().guard() != null || wasLifted(guard, held)) {
            return;
        }
        ReviewItem item = Questions.item(
                        project,
                        ReviewItem.Kind.GUARD_OFFER,
                        List.of(held.decisionId()),
                        "restored",
                        "A restored backup has this guard on it.",
                        now)
                .withGuard(guard);
        var store = new MongoReviewStore(database, project, Access.ALONE);
        if (store.find(List.of(item.reviewId())).isEmpty()) {
            store.save(List.of(item));
        }
    }

    private boolean wasLifted(Guard guard, Decision held) {
        return Access.ALONE.all(database.revisions(), eq("decisionId", held.decisionId())).stream()
                .anyMatch(revision -> guard.saysSameAs(revision.curation().guard()));
    }
}
