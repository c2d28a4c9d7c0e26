package dev.precedent.learning.recall;

import dev.precedent.learning.recall.FilesInPlay.Tie;

/// The formulas that say whether a hit is relevant and how it ranks. `docs/recall.md` explains them.
///
/// @param terms how many distinct terms the question has
record Relevance(int terms) {
    private static final double WORDS = 0.3;
    private static final double BAR = 0.135;
    private static final double BAR_PER_RIVAL = 0.038;
    private static final double BAR_PER_TERM = 0.03;
    private static final double LOWEST_BAR = 0.2;
    private static final double LOWEST_BAR_WHEN_TIED = 0.12;
    private static final double RELIEF_WHEN_TIED = 0.1;

    private static final double RELIEF_FOR_OWN_WORDS = 0.03;

    // Past these the relief dwindles, since luck does better with a long text or with many rules.
    private static final double FEW_TERMS = 4;
    private static final double FEW_RULES = 15;

    /// Once one hit has cleared its bar the subject is known, and others need only this share of theirs.
    private static final double NEARLY = 0.85;

    /// A small store has a low bar, which lets hits weaker than this through.
    private static final double FAINT = 0.33;

    static double strength(Hit<?> hit) {
        return hit.meaning() + WORDS * hit.words();
    }

    /// Whether a hit is offered along with one that cleared its bar. A faint hit is not, beside one twice as strong,
    /// unless the files speak for it.
    static boolean belongs(Hit<?> hit, Tie tie, double bar, double strongest) {
        double strength = strength(hit);
        return strength >= NEARLY * bar && (tie != Tie.NONE || strength >= Math.min(FAINT, strongest / 2));
    }

    /// The strength that luck would reach, which is higher the more there is to match.
    ///
    /// @param rivals how many entries had the same chance to match
    double bar(Tie tie, int rivals) {
        double luck = BAR + BAR_PER_RIVAL * Math.log(rivals) + BAR_PER_TERM * Math.log(terms);
        return tie == Tie.NONE ? Math.max(LOWEST_BAR, luck) : Math.max(LOWEST_BAR_WHEN_TIED, luck - RELIEF_WHEN_TIED);
    }

    /// The bar for what a person stated. Such rules are few and short, and were meant to be found, so they do not
    /// vie with all that was imported or that runs decided. Counting them twice allows for the luck of the rest.
    ///
    /// @param stated how many of the rivals a person stated
    double barForOwnWords(int stated, int rivals) {
        return bar(Tie.NONE, Math.clamp(2L * stated, 1, rivals))
                - RELIEF_FOR_OWN_WORDS * Math.min(1, FEW_TERMS / terms) * Math.min(1, FEW_RULES / stated);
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
