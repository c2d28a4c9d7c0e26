package dev.precedent.model.knowledge;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// That a run made or cited a decision. The run's verdict reaches the decision through this.
///
/// @param through the run's own decisions that cite it; a verdict on one of those overrides the run's
/// @param chosenBy the expert that picked it, or null when recall alone did
/// @param shown whether its guard or its distinctive words show in the run's diff
/// @param example the lines of the run's diff that show it
public record Use(
        DecisionId decisionId,
        RunId runId,
        Role role,
        List<DecisionId> through,
        @Nullable AgentId chosenBy,
        boolean shown,
        @Nullable Example example,
        Instant at) {
    /// What the run did with the decision.
    public enum Role {
        MADE,
        CITED
    }
}
