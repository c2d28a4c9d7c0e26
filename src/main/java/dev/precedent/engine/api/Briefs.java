package dev.precedent.engine.api;

import dev.precedent.model.AgentId;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.knowledge.Recall;
import java.util.List;

/// What a run would give its agents, for an agent that works elsewhere. It needs no language model.
public interface Briefs {
    int DEFAULT_BUDGET = 2_000;

    /// The experts, precedents, patterns and passages for a task.
    ///
    /// @param files those that the work is on; none to have them found
    /// @param tokenBudget the most that the precedents, patterns and passages may cost together
    Brief brief(String task, List<String> files, int tokenBudget);

    /// All that bears on one task.
    ///
    /// @param leftOut what the budget had no room for
    record Brief(
            String task,
            List<AgentId> experts,
            List<String> files,
            Recall recall,
            List<Reading> docs,
            List<String> leftOut) {}
}
