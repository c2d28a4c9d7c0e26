package dev.precedent.learning.recall;

import dev.precedent.learning.recall.FilesInPlay.Tie;
import dev.precedent.model.knowledge.Decision;
import java.util.Comparator;

/// A decision that could be offered, and the hit that led to it: its own, or that of one that it replaced.
///
/// @param bar the strength that luck would reach
record Match(Decision offered, Hit<Decision> hit, Tie tie, double bar, double score) {
    /// Equal scores go to the newer decision, and then by id, so that every process gives the same order.
    static final Comparator<Match> BEST_FIRST = Comparator.comparingDouble(Match::score)
            .thenComparing(match -> match.offered().origin().createdAt())
            .thenComparing(match -> match.offered().decisionId().value())
            .reversed();

    double strength() {
        return Relevance.strength(hit);
    }

    boolean isWarning() {
        return offered.evidence().avoidBecause() != null;
    }
}
