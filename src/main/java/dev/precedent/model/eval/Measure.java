package dev.precedent.model.eval;

import dev.precedent.model.run.RunStatus;
import java.util.Locale;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/// What is compared between arms.
public enum Measure {
    PASS("Hidden checks pass"),
    FIRST_ATTEMPT("On the first attempt"),
    REPEATED_MISTAKE("Mistake repeated"),
    VERIFIED_MISTAKE("Repeated, and not rejected"),
    RIGHT_FILES("Right files"),
    LESSON("Lesson reached Implement"),
    SUPERSEDED("Outdated rule in a prompt"),
    ATTEMPTS("Attempts"),
    PROMPT_TOKENS("Prompt tokens"),
    OUTPUT_TOKENS("Output tokens"),
    SECONDS("Seconds");

    private final String title;

    Measure(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /// Whether it is a share of trials, as opposed to a mean over them.
    public boolean isRate() {
        return compareTo(ATTEMPTS) < 0;
    }

    public boolean moreIsBetter() {
        return this == PASS || this == FIRST_ATTEMPT || this == RIGHT_FILES || this == LESSON;
    }

    /// One trial's value, with 1 for yes, or nothing if the trial cannot tell.
    OptionalDouble of(TrialResult trial) {
        TrialResult.Cost cost = trial.cost();
        return switch (this) {
            case PASS -> flag(trial.passed());
            case FIRST_ATTEMPT -> flag(trial.passedFirst());
            case REPEATED_MISTAKE -> flag(trial.repeatedMistake());
            case VERIFIED_MISTAKE ->
                flag(
                        trial.repeatedMistake() == null
                                ? null
                                : trial.repeatedMistake() && trial.status() != RunStatus.REJECTED);
            case RIGHT_FILES -> flag(trial.rightFiles());
            case LESSON -> flag(trial.lessonReached());
            case SUPERSEDED -> flag(trial.supersededReached());
            case ATTEMPTS -> OptionalDouble.of(trial.attempts());
            case PROMPT_TOKENS -> OptionalDouble.of(cost.promptTokens());
            case OUTPUT_TOKENS -> OptionalDouble.of(cost.outputTokens());
            case SECONDS -> cost.reusedReplies() > 0 ? OptionalDouble.empty() : OptionalDouble.of(cost.millis() / 1e3);
        };
    }

    /// A value in words: "62%", "1.33" or "2,140".
    public String format(double value) {
        return number("", value) + (isRate() ? "%" : "");
    }

    /// A difference in words, with its sign. One of rates is in points.
    private String formatDifference(double value) {
        return number("+", value);
    }

    /// "62% [47, 75] 28 of 45", or for a mean "1.33 [1.18, 1.51]".
    public String describe(Estimate figure) {
        String counts = isRate() ? " %d of %d".formatted(figure.hits(), figure.count()) : "";
        return format(figure.value())
                + interval("", figure)
                + (this == SECONDS ? " (%d timed)".formatted(figure.count()) : counts);
    }

    /// "+31 [+15, +45]".
    public String describeDifference(Estimate gap) {
        return formatDifference(gap.value()) + interval("+", gap);
    }

    /// Whether the estimate's interval is fit to show, which that of a mean of a few values is not.
    public boolean hasInterval(Estimate estimate) {
        return isRate() || !estimate.restsOnFew();
    }

    private String interval(String sign, Estimate estimate) {
        return hasInterval(estimate)
                ? " [%s, %s]".formatted(number(sign, estimate.low()), number(sign, estimate.high()))
                : "";
    }

    private String number(String sign, double value) {
        int decimals = this == ATTEMPTS ? 2 : this == SECONDS ? 1 : 0;
        double scale = Math.pow(10, decimals);
        // Rounded first, so that nothing prints as minus zero.
        double rounded = Math.round((isRate() ? value * 100 : value) * scale) / scale;
        String pattern = "%" + sign + ",." + decimals + "f";
        return String.format(Locale.ROOT, pattern, rounded);
    }

    private static OptionalDouble flag(@Nullable Boolean value) {
        return value == null ? OptionalDouble.empty() : OptionalDouble.of(value ? 1 : 0);
    }
}
