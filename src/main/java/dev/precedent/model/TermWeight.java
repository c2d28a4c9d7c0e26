package dev.precedent.model;

/// The two factors of Okapi BM25, for the search of decisions and that of files.
///
/// Lucene's own rounds lengths and counts deleted documents until a merge. Its scores would drift, and recall holds
/// them against a fixed bar.
public final class TermWeight {
    private static final double SATURATION = 1.2;

    private TermWeight() {}

    /// The inverse document frequency, which is always above 0.
    public static double rarity(int having, int all) {
        return Math.log(1 + (all - having + 0.5) / (having + 0.5));
    }

    /// What a term's occurrences in one document count for.
    ///
    /// @param relativeLength the document's length over the mean
    /// @param lengthPenalty from 0, for none, to 1
    public static double frequency(int count, double relativeLength, double lengthPenalty) {
        return count * (SATURATION + 1) / (count + SATURATION * (1 - lengthPenalty + lengthPenalty * relativeLength));
    }
}
