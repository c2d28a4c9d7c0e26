package dev.precedent.model.eval;

import java.util.Arrays;
import java.util.Random;

/// A figure with its 95% interval.
///
/// @param count how many trials, or pairs of trials, it rests on
public record Estimate(double value, double low, double high, int count) {
    private static final double Z = 1.959963984540054;
    private static final int RESAMPLES = 2_000;
    private static final long SEED = 1;
    private static final int FEWEST_TO_JUDGE = 5;

    /// A share, with Wilson's score interval.
    public static Estimate rate(int hits, int count) {
        double share = (double) hits / count;
        double centre = (hits + Z * Z / 2) / (count + Z * Z);
        double half = Z * Math.sqrt(count * share * (1 - share) + Z * Z / 4) / (count + Z * Z);
        return new Estimate(share, hits == 0 ? 0 : centre - half, hits == count ? 1 : centre + half, count);
    }

    /// The first share less the second, of the same cases, with Newcombe's paired score interval (his method 10).
    public static Estimate pairedRates(int both, int onlyFirst, int onlySecond, int neither) {
        int count = both + onlyFirst + onlySecond + neither;
        Estimate first = rate(both + onlyFirst, count);
        Estimate second = rate(both + onlySecond, count);
        double margins =
                (double) (both + onlyFirst) * (onlySecond + neither) * (both + onlySecond) * (onlyFirst + neither);
        double agreement = (double) both * neither - (double) onlyFirst * onlySecond;
        double corrected = agreement > 0 ? Math.max(0, agreement - count / 2.0) : agreement;
        double correlation = margins == 0 ? 0 : corrected / Math.sqrt(margins);
        double difference = first.value - second.value;
        return new Estimate(
                difference,
                difference - combined(first.value - first.low, second.high - second.value, correlation),
                difference + combined(first.high - first.value, second.value - second.low, correlation),
                count);
    }

    /// A mean, with a percentile bootstrap interval. The same values always give the same one.
    public static Estimate mean(double[] values) {
        var random = new Random(SEED);
        var means = new double[RESAMPLES];
        for (int sample = 0; sample < RESAMPLES; sample++) {
            double sum = 0;
            for (int i = 0; i < values.length; i++) {
                sum += values[random.nextInt(values.length)];
            }
            means[sample] = sum / values.length;
        }
        Arrays.sort(means);
        int tail = RESAMPLES / 40;
        return new Estimate(
                Arrays.stream(values).average().orElseThrow(), means[tail], means[RESAMPLES - 1 - tail], values.length);
    }

    /// For a rate: how many of the trials it holds for.
    public long hits() {
        return Math.round(value * count);
    }

    /// For a difference: whether its interval leaves out "no difference".
    public boolean excludesZero() {
        return !restsOnFew() && (low > 0 || high < 0);
    }

    /// A bootstrap of a few values gives an interval that is far too narrow, and of one value a point.
    boolean restsOnFew() {
        return count < FEWEST_TO_JUDGE;
    }

    private static double combined(double one, double other, double correlation) {
        return Math.sqrt(Math.max(0, one * one - 2 * correlation * one * other + other * other));
    }
}
