package dev.precedent.model.knowledge;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/// The part that a decision played on some occasion. The occasion's verdict reaches the decision through this.
///
/// @param occasion a run, or another decision: one recorded outside a run that cites it, or one merged into it
/// @param agent who chose it; for a precedent that recall alone carried there, that is Implement
/// @param through the decision, first made on this occasion, that cites it; a verdict on that overrides the run's
/// @param shown false once the run has a diff in which neither its guard nor its distinctive words show
/// @param example the lines of the run's diff that bear on it
/// @param applied whether the developer applied that diff
public record Use(
        DecisionId decisionId,
        Subject occasion,
        AgentId agent,
        Role role,
        @Nullable DecisionId through,
        boolean shown,
        @Nullable Example example,
        boolean applied,
        Instant at) {
    /// What the decision was to the occasion.
    public enum Role {
        /// The agent's own decision.
        MADE,
        /// A precedent that the agent took as its decision.
        FOLLOWED,
        /// A precedent that the agent's decision rests on.
        CITED,
        /// The note on the occasion's Failed verdict, which says nothing about how well the note works.
        CORRECTS,
        /// The decision that the occasion was merged into, and that now has its evidence.
        ABSORBED,
        /// The rule whose guard flagged the occasion's change.
        CAUGHT
    }

    public static Use of(DecisionId decision, Subject occasion, AgentId agent, Role role, Instant at) {
        return new Use(decision, occasion, agent, role, null, true, null, false, at);
    }

    public static Use cited(
            DecisionId precedent, Subject occasion, AgentId agent, @Nullable DecisionId through, Instant at) {
        return new Use(precedent, occasion, agent, Role.CITED, through, true, null, false, at);
    }

    public Use inDiff(boolean shows, @Nullable Example lines) {
        return new Use(decisionId, occasion, agent, role, through, shows, lines, applied, at);
    }

    public Use asApplied(boolean now) {
        return new Use(decisionId, occasion, agent, role, through, shown, example, now, at);
    }

    /// Whether the occasion put the decision to the test, as opposed to only being tied to it.
    public boolean isTrial() {
        return role != Role.CORRECTS && role != Role.ABSORBED && role != Role.CAUGHT;
    }
}
