package dev.precedent.learning.recall;

import dev.precedent.learning.recall.FilesInPlay.Tie;

/// The formulas that say whether a hit is relevant and how it ranks. `docs/recall.md` explains them.
///
/// @param terms how many distinct terms the question has
record Relevance(int terms) {
    private static final double WORDS = 0.3;
    private static final double BAR = 0.14;
    private static final double BAR_PER_RIVAL = 0.037;
    private static final double BAR_PER_TERM = 0.025;
    private static final double LOWEST_BAR = 0.12;
    private static final double RELIEF_WHEN_TIED = 0.1;

    /// Once one hit has cleared its bar the subject is known, and others need only this share of theirs.
    static final double NEARLY = 0.85;

    /// The hit's strength as a multiple of what luck would reach. Luck reaches higher the more there is to match.
    ///
    /// @param rivals how many entries had the same chance to match
    double clearance(Hit<?> hit, Tie tie, int rivals) {
        double luck = BAR + BAR_PER_RIVAL * Math.log(rivals) + BAR_PER_TERM * Math.log(terms);
        return (hit.meaning() + WORDS * hit.words())
                / Math.max(LOWEST_BAR, tie == Tie.NONE ? luck : luck - RELIEF_WHEN_TIED);
    }

    /// From 0 to 1. Words count for more in a long question, which one vector sums up poorly, than in a short one,
    /// where a shared word is often an accident.
    ///
    /// @param confidence from 0 to 1, where a half is neutral
    double score(Hit<?> hit, Tie tie, double confidence) {
        double match = hit.meaning() + WORDS * Math.sqrt(terms) * hit.words() + tie.bonus;
        return 1 - Math.exp(-match * (0.5 + confidence));
    }
}
