package dev.precedent.learning.recall;

import dev.precedent.learning.recall.FilesInPlay.Tie;
import dev.precedent.model.knowledge.Decision;

/// A decision that could be offered, and the hit that led to it: its own, or that of one that it replaced.
///
/// @param clearance at least 1 when the hit is stronger than luck
record Match(Decision offered, Hit<Decision> hit, Tie tie, double clearance, double score) {
    boolean isWarning() {
        return offered.evidence().avoidBecause() != null;
    }
}
