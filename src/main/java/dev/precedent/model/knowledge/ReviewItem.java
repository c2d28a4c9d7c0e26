package dev.precedent.model.knowledge;

import dev.precedent.model.DecisionId;
import dev.precedent.model.ProjectId;
import dev.precedent.model.ReviewId;
import dev.precedent.model.RunId;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Something that only a person can settle.
///
/// @param decisions those in question; of a pair, the older comes first
/// @param runId the run in question, for a suspected revert or a guard drawn from it
/// @param guard the guard on offer or in doubt
/// @param dismissed settled, either way; it is kept, so that the same question is not asked twice
public record ReviewItem(
        ReviewId reviewId,
        ProjectId project,
        Kind kind,
        List<DecisionId> decisions,
        @Nullable RunId runId,
        @Nullable Guard guard,
        String reason,
        Instant at,
        boolean dismissed) {
    /// A rewrite that was made again comes before all else, which keeps its order.
    public static final Comparator<ReviewItem> REPEATS_FIRST =
            Comparator.comparing(item -> item.kind != Kind.REPEATED_REWRITE);

    /// Why it is in the queue.
    public enum Kind {
        PROPOSAL,
        GOLDEN_CANDIDATE,
        TWINS,
        SIMILAR,
        CONTRADICTION,
        GOLDEN_FAILING,
        SUSPECTED_REVERT,
        STALE_DOC,
        GUARD_OFFER,
        GUARD_IN_DOUBT,
        ENDED_BY_IMPORT,
        REWRITE,
        REPEATED_REWRITE
    }

    public boolean isPair() {
        return decisions.size() == 2;
    }

    public ReviewItem about(RunId run, @Nullable Guard offered) {
        return new ReviewItem(reviewId, project, kind, decisions, run, offered, reason, at, dismissed);
    }

    public ReviewItem withGuard(Guard value) {
        return new ReviewItem(reviewId, project, kind, decisions, runId, value, reason, at, dismissed);
    }

    public ReviewItem withDismissed(boolean value) {
        return new ReviewItem(reviewId, project, kind, decisions, runId, guard, reason, at, value);
    }
}
