package dev.precedent.benchmark;

import dev.precedent.model.eval.Estimate;
import java.util.List;
import java.util.function.Predicate;

/// How Precedent and Aider did on one task.
record Duel(Outcome precedent, Outcome aider) {
    record Outcome(boolean solved, double seconds) {
        @Override
        public String toString() {
            return "%s, %.0f s".formatted(solved ? "solved" : "not solved", seconds);
        }
    }

    static String totals(List<Duel> duels) {
        int both =
                count(duels, duel -> duel.precedent().solved() && duel.aider().solved());
        int ours = count(duels, duel -> duel.precedent().solved());
        int theirs = count(duels, duel -> duel.aider().solved());
        Estimate gain = Estimate.pairedRates(both, ours - both, theirs - both, duels.size() - ours - theirs + both);
        return "Of %d, Precedent solved %d and Aider %d: %+.0f points [%+.0f, %+.0f]. Mean seconds: %s and %s"
                .formatted(
                        duels.size(),
                        ours,
                        theirs,
                        100 * gain.value(),
                        100 * gain.low(),
                        100 * gain.high(),
                        meanSeconds(duels.stream().map(Duel::precedent).toList()),
                        meanSeconds(duels.stream().map(Duel::aider).toList()));
    }

    static String meanSeconds(List<Outcome> outcomes) {
        Estimate mean =
                Estimate.mean(outcomes.stream().mapToDouble(Outcome::seconds).toArray());
        return "%.0f [%.0f, %.0f]".formatted(mean.value(), mean.low(), mean.high());
    }

    private static int count(List<Duel> duels, Predicate<Duel> counted) {
        return (int) duels.stream().filter(counted).count();
    }
}
