package dev.precedent.model.knowledge;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/// All that follows from a decision's uses and their outcomes. It can always be computed again from them.
///
/// @param outcome the latest verdict that counts for it
/// @param successes how many judged uses worked
/// @param failures how many judged uses failed
/// @param backed whether the checks or a person have vouched for it, which makes a proposed decision active
/// @param avoidBecause why it is offered as "avoid" and not as "follow", or null if it is not
/// @param catches how often its guard has flagged a change: once for a run, and once for each line that `check` met
public record Evidence(
        double confidence,
        @Nullable Result outcome,
        int successes,
        int failures,
        boolean backed,
        @Nullable String avoidBecause,
        int usageCount,
        @Nullable Instant lastUsed,
        @Nullable Example example,
        int catches) {
    public static Evidence none(double prior) {
        return new Evidence(prior, null, 0, 0, false, null, 0, null, null, 0);
    }
}
