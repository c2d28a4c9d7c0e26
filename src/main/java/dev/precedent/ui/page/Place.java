package dev.precedent.ui.page;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;

/// Something that one page can link to and another shows.
public sealed interface Place {
    record OfRun(RunId run) implements Place {}

    record OfDecision(DecisionId decision) implements Place {}

    record OfAgent(AgentId agent) implements Place {}

    /// The list of one agent's decisions.
    record DecisionsOf(AgentId agent) implements Place {}

    /// The list of decisions, as it was left.
    record AllDecisions() implements Place {}

    /// The page about editors and MCP.
    record Editors() implements Place {}
}
