package dev.precedent.mongo;

import dev.precedent.model.ProjectId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.live.Activity;
import dev.precedent.model.live.Change;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunSummary;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.bson.BsonDocument;

/// Says what an event of MongoDB's change stream means for one project.
final class StreamEvents {
    private final Database database;
    private final Interest interest;

    /// What happened cannot be told as a change, so the follower needs a new snapshot.
    static final class Gap extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private Gap(String what) {
            super(what);
        }
    }

    /// A document before and after a change. It is absent before an insert and after a delete.
    private record Images(Optional<BsonDocument> before, Optional<BsonDocument> after) {
        /// A removal if the follower can no longer see what it could, and then the thing as it now is.
        <T> Stream<Change> compare(
                Function<BsonDocument, Optional<T>> visible, Function<T, Change> removed, Function<T, Change> changed) {
            Optional<T> now = after.flatMap(visible);
            Optional<Change> removal = before.flatMap(visible)
                    .map(removed)
                    .filter(gone -> !now.map(removed).equals(Optional.of(gone)));
            return Stream.concat(removal.stream(), now.map(changed).stream());
        }
    }

    StreamEvents(Database database, Interest interest) {
        this.database = database;
        this.interest = interest;
    }

    List<Change> of(BsonDocument event) {
        Images images = images(event);
        Stream<Change> changes =
                switch (event.getDocument("ns").getString("coll").getValue()) {
                    case Schema.DECISIONS -> decisions(images);
                    case Schema.RUNS -> Stream.of(run(images));
                    case Schema.EVENTS -> added(images, RecordedEvent.class, Change.EventAdded::new);
                    case Schema.ACTIVITY -> added(images, Activity.class, Change.ActivityAdded::new);
                    case Schema.PATTERNS ->
                        images.compare(
                                ours(LearnedPattern.class, LearnedPattern::project),
                                pattern -> new Change.PatternRemoved(pattern.patternId()),
                                Change.PatternChanged::new);
                    case Schema.OUTCOMES ->
                        images.compare(
                                ours(Outcome.class, Outcome::project),
                                outcome -> new Change.OutcomeRemoved(outcome.subject(), outcome.judge()),
                                Change.OutcomeChanged::new);
                    case Schema.REVIEWS ->
                        images.compare(
                                ours(ReviewItem.class, ReviewItem::project),
                                item -> new Change.ReviewRemoved(item.reviewId()),
                                Change.ReviewChanged::new);
                    default -> Stream.empty();
                };
        return changes.toList();
    }

    private static Images images(BsonDocument event) {
        String operation = event.getString(Interest.OPERATION).getValue();
        return switch (operation) {
            case "insert" -> new Images(Optional.empty(), image(event, Interest.AFTER));
            case "update", "replace" -> new Images(image(event, Interest.BEFORE), image(event, Interest.AFTER));
            case "delete" -> new Images(image(event, Interest.BEFORE), Optional.empty());
            default -> throw new Gap("the database saw a " + operation);
        };
    }

    private static Optional<BsonDocument> image(BsonDocument event, String name) {
        if (event.get(name) instanceof BsonDocument image) {
            return Optional.of(image);
        }
        throw new Gap("a change has no " + name);
    }

    private Stream<Change> decisions(Images images) {
        Optional<Embedding> embedding = images.after().flatMap(DecisionDocuments::embedding);
        Function<BsonDocument, Optional<Decision>> visible = document -> DecisionDocuments.read(document)
                .filter(decision -> decision.placement().showsIn(interest.project()) && !decision.isReport());
        Stream<Change> changes = images.compare(
                visible,
                decision -> new Change.DecisionRemoved(decision.decisionId()),
                decision -> new Change.DecisionChanged(
                        decision,
                        embedding.orElse(null),
                        images.before().flatMap(visible).orElse(null)));
        Optional<BsonDocument> stray = images.after().filter(DecisionDocuments::awaitsAdoption);
        stray.ifPresent(database::noteStray);
        return Stream.concat(changes, stray.stream().map(_ -> new Change.ForeignDecisionSeen()));
    }

    private Change run(Images images) {
        return images.after()
                .flatMap(ours(RunSummary.class, RunSummary::project))
                .map(Change.RunChanged::new)
                .orElseThrow(() -> new Gap("a run was removed"));
    }

    private static <T> Stream<Change> added(Images images, Class<T> type, Function<T, Change> change) {
        return images.after().flatMap(document -> Codecs.tryRead(document, type)).map(change).stream();
    }

    private <T> Function<BsonDocument, Optional<T>> ours(Class<T> type, Function<T, ProjectId> project) {
        return document -> Codecs.tryRead(document, type)
                .filter(item -> project.apply(item).equals(interest.project()));
    }
}
