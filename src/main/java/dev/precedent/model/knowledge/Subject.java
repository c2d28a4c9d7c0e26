package dev.precedent.model.knowledge;

import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;

/// What a verdict is about: a whole run, or one decision.
public record Subject(Kind kind, String id) {
    /// What it is.
    public enum Kind {
        RUN,
        DECISION,
        /// A line that a guard flagged outside any run. It takes no verdict.
        CHECK
    }

    public static Subject of(RunId run) {
        return new Subject(Kind.RUN, run.value());
    }

    public static Subject of(DecisionId decision) {
        return new Subject(Kind.DECISION, decision.value());
    }
}
