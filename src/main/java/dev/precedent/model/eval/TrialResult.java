package dev.precedent.model.eval;

import dev.precedent.model.Words;
import dev.precedent.model.run.RunStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// How one case went in one arm. What the case gives no way to tell is null.
///
/// @param fingerprint the case's, when it was tried
/// @param passed whether the hidden checks hold on the final change
/// @param passedFirst whether they held on the first attempt's
/// @param rightFiles whether it changed exactly the files that the right solution does
/// @param lessonReached whether one of Implement's prompts held the lesson
/// @param supersededReached whether any prompt held the outdated rule
public record TrialResult(
        String caseId,
        String fingerprint,
        Case.Labels labels,
        Arm arm,
        boolean passed,
        boolean passedFirst,
        RunStatus status,
        int attempts,
        List<String> changedFiles,
        @Nullable Boolean rightFiles,
        @Nullable Boolean repeatedMistake,
        @Nullable Boolean lessonReached,
        @Nullable Boolean supersededReached,
        Cost cost) {
    /// What the run took.
    ///
    /// @param reusedReplies how many of its calls were answered from disk, which makes its times meaningless
    public record Cost(
            int calls, int reusedReplies, int promptTokens, int outputTokens, long millis, long modelMillis) {}

    /// "pass", or "fail" with the likeliest cause that the record shows.
    public String outcome() {
        if (passed) {
            return "pass";
        }
        if (changedFiles.isEmpty()) {
            return "fail: no change";
        }
        if (Boolean.FALSE.equals(rightFiles)) {
            return "fail: other files";
        }
        if (Boolean.FALSE.equals(lessonReached)) {
            return "fail: no lesson";
        }
        return Boolean.TRUE.equals(repeatedMistake) ? "fail: same mistake" : "fail";
    }

    /// The outcome and its cost, on one line.
    public String summary() {
        return "%s (%s, %s, %d + %d tokens, %s)"
                .formatted(
                        outcome(),
                        Words.of(status),
                        Words.count(attempts, "attempt"),
                        cost.promptTokens(),
                        cost.outputTokens(),
                        cost.reusedReplies() > 0
                                ? "%d of %d replies reused".formatted(cost.reusedReplies(), cost.calls())
                                : Math.round(cost.millis() / 1e3) + " s");
    }
}
