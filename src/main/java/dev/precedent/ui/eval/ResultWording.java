package dev.precedent.ui.eval;

import dev.precedent.model.Words;
import dev.precedent.model.eval.Arm;
import dev.precedent.model.eval.Comparison;
import dev.precedent.model.eval.Conditions;
import dev.precedent.model.eval.Estimate;
import dev.precedent.model.eval.Measure;
import dev.precedent.model.eval.Results;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;

/// An eval's results in words.
final class ResultWording {
    private ResultWording() {}

    static String of(Arm arm) {
        return switch (arm) {
            case NONE -> "No memory";
            case SIMILAR -> "Similarity alone";
            case FULL -> "Precedent";
            case GUARDS -> "With binding guards";
            case CEILING -> "Handed the rule";
        };
    }

    static String of(Measure measure) {
        return switch (measure) {
            case PASS -> "Pass";
            case FIRST_ATTEMPT -> "First attempt";
            case REPEATED_MISTAKE -> "Mistakes";
            case LESSON -> "Lesson reached";
            default -> measure.title();
        };
    }

    /// It claims a gain or a loss only when the interval bears that out.
    static String headline(Comparison whole) {
        String cases = Words.count(whole.cases(), "case");
        return whole.difference(Arm.FULL, Arm.NONE, Measure.PASS)
                .map(gap -> gap.excludesZero()
                        ? "Memory %s the pass rate by %d points, over %s"
                                .formatted(
                                        gap.value() > 0 ? "raises" : "lowers",
                                        Math.round(Math.abs(gap.value()) * 100),
                                        cases)
                        : "No clear difference from memory over " + cases)
                .orElse(whole.cases() == 0 ? "No case has finished in every arm yet" : "Results of " + cases);
    }

    static String conditions(Results results) {
        Conditions conditions = results.conditions();
        return Texts.joined(
                conditions.suite(),
                conditions.model(),
                "seed " + conditions.seed(),
                (results.isWhole() ? "" : results.trials().size() + " of ") + Words.count(results.planned(), "trial"));
    }

    /// Green for a clear change for the better, and red for one for the worse.
    static Tone tone(Measure measure, Estimate gap) {
        if (!gap.excludesZero()) {
            return Tone.NEUTRAL;
        }
        return (gap.value() > 0) == measure.moreIsBetter() ? Tone.SUCCESS : Tone.DANGER;
    }
}
