package dev.precedent.mongo;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Sorts.ascending;

import com.mongodb.reactivestreams.client.MongoCollection;
import dev.precedent.engine.port.ReviewStore;
import dev.precedent.model.DecisionId;
import dev.precedent.model.ProjectId;
import dev.precedent.model.ReviewId;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.ReviewItem;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/// `reviews` and `acceptances`.
record MongoReviewStore(Database database, ProjectId project, Access access) implements ReviewStore {
    @Override
    public List<ReviewItem> find(Collection<ReviewId> ids) {
        return access.among(database.reviews(), "_id", ids).stream()
                .filter(item -> item.project().equals(project))
                .toList();
    }

    @Override
    public List<ReviewItem> open() {
        return Await.all(access.find(database.reviews(), and(eq("project", project), eq("dismissed", false)))
                .sort(ascending("at", "_id")));
    }

    @Override
    public List<ReviewItem> openOn(Collection<DecisionId> decisions) {
        return openAmong(access.among(database.reviews(), "decisions", decisions));
    }

    @Override
    public List<ReviewItem> openOn(RunId run) {
        return openAmong(access.all(database.reviews(), eq("runId", run)));
    }

    @Override
    public List<ReviewId> startingWith(String prefix) {
        return Await.all(access.find(database.reviews(), and(eq("project", project), Access.startsWith("_id", prefix)))
                        .limit(Access.A_FEW))
                .stream()
                .map(ReviewItem::reviewId)
                .toList();
    }

    @Override
    public void save(Collection<ReviewItem> items) {
        access.put(database.reviews(), items, item -> item.reviewId().value());
    }

    @Override
    public void remove(Collection<ReviewId> ids) {
        access.remove(database.reviews(), "_id", ids);
    }

    @Override
    public void keep(Acceptance acceptance) {
        access.put(acceptances(), List.of(acceptance), each -> each.reviewId().value());
    }

    @Override
    public Optional<Acceptance> takeAcceptance(ReviewId item) {
        Optional<Acceptance> kept =
                access.among(acceptances(), "_id", List.of(item)).stream().findAny();
        access.remove(acceptances(), "_id", List.of(item));
        return kept;
    }

    private MongoCollection<Acceptance> acceptances() {
        return database.documents(Schema.ACCEPTANCES).withDocumentClass(Acceptance.class);
    }

    private static List<ReviewItem> openAmong(List<ReviewItem> items) {
        return items.stream().filter(item -> !item.dismissed()).toList();
    }
}
