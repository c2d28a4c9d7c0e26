package dev.precedent.engine.shape;

import dev.precedent.model.DecisionId;
import dev.precedent.model.ReviewId;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.ReviewItem;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// An item of the review queue.
///
/// @param decisions those in question; of a pair, the older comes first
/// @param guard the guard on offer
public record ReviewShape(
        ReviewId reviewId,
        ReviewItem.Kind kind,
        String reason,
        List<DecisionId> decisions,
        @Nullable RunId runId,
        @Nullable GuardShape guard,
        Instant at) {

    public static ReviewShape of(ReviewItem item) {
        return new ReviewShape(
                item.reviewId(),
                item.kind(),
                item.reason(),
                item.decisions(),
                item.runId(),
                GuardShape.ofNullable(item.guard()),
                item.at());
    }
}
