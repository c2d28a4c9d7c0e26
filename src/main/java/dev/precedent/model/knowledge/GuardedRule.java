package dev.precedent.model.knowledge;

import dev.precedent.model.DecisionId;
import java.util.Optional;

/// All that judging a change needs of a rule.
///
/// @param words the rule as the person gave it
/// @param binding false while the guard is on trial, and only warns
public record GuardedRule(DecisionId decisionId, String words, Scope scope, Guard guard, boolean binding) {
    /// Nothing unless the decision is followed and has a guard.
    public static Optional<GuardedRule> of(Decision decision) {
        return SharedRule.of(decision)
                .guarded()
                .filter(_ -> decision.isInForce() || (decision.golden() && decision.isCurrent()));
    }

    /// A guard that is only being tried out.
    public static GuardedRule trying(Guard guard, Scope scope) {
        return new GuardedRule(new DecisionId("tried"), "", scope, guard, false);
    }
}
