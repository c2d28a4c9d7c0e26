package dev.precedent.learning.recall;

/// The formulas that say whether a hit is relevant and how it ranks.
///
/// @param terms how many distinct terms the question has
record Relevance(int terms) {
    private static final double WORDS = 0.3;

    private static final double WORDS_ALONE = 1.5;
    private static final double BAR = 0.135;
    private static final double BAR_PER_RIVAL = 0.038;
    private static final double BAR_PER_TERM = 0.03;
    private static final double LOWEST_BAR = 0.2;
    private static final double RELIEF_IN_DOMAIN = 0.1;

    /// In more terms than these, a question says enough by itself.
    private static final double SHORT_QUESTION = 4;

    static double strength(SearchHit<?> hit) {
        return hit.meaning() + WORDS * hit.words();
    }

    /// To the model, all texts that it cannot read look alike. That much of the likeness is taken off, and the words
    /// count for it.
    ///
    /// @param unread the share that it has no words for, of whichever text it reads better
    static <T> SearchHit<T> discounted(SearchHit<T> hit, double unread) {
        double blur = unread * unread;
        return new SearchHit<>(
                hit.item(),
                Math.max(hit.meaning() - blur, Math.min(0, hit.meaning())),
                hit.words() * (1 - blur + blur * WORDS_ALONE / WORDS));
    }

    /// The strength that luck would reach, which is higher the more there is to match.
    ///
    /// @param rivals how many entries had the same chance to match
    /// @param inDomain whether they all belong to the expert for the question, which is half of a match already
    double bar(int rivals, boolean inDomain) {
        double luck = BAR + BAR_PER_RIVAL * Math.log(Math.max(1, rivals)) + BAR_PER_TERM * Math.log(terms);
        return Math.max(LOWEST_BAR, luck) - (inDomain ? RELIEF_IN_DOMAIN * Math.min(1, SHORT_QUESTION / terms) : 0);
    }

    /// From 0 to 1. Words count for more in a long question, which one vector sums up poorly, than in a short one,
    /// where a shared word is often an accident.
    ///
    /// @param confidence from 0 to 1, where a half is neutral
    double score(SearchHit<?> hit, double bonus, double confidence) {
        double match = hit.meaning() + WORDS * Math.sqrt(terms) * hit.words() + bonus;
        return 1 - Math.exp(-Math.max(0, match) * (0.5 + confidence));
    }
}
