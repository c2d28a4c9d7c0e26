package dev.precedent.engine.port;

import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedded;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/// The knowledge that one project can see: its own, and what was widened to all projects.
public interface KnowledgeStore {
    /// For reading. Each call on it stands alone.
    Stores stores();

    /// Does the work wholly or not at all, and never at the same time as other such work on the project, in any
    /// process. It may be tried several times, so it must have no other effect.
    <T> T transact(Function<Stores, T> work);

    /// Stores those whose id is free, and returns them.
    List<Embedded> addMissing(List<Embedded> decisions);

    /// Completes, in place, the decisions that another program inserted or rewrote and those that another model
    /// embedded, and returns them. One with no usable question and choice is left alone.
    List<Embedded> adopt(String embeddingModel, Function<Stray, Embedded> complete);

    /// Makes each agent's `<agent-id>-knowledge` view, unless it is there.
    void ensureViews(Collection<AgentId> agents);

    /// The parts of the store.
    record Stores(DecisionStore decisions, EvidenceStore evidence, PatternStore patterns, ReviewStore reviews) {}

    /// What could be read of a decision that awaits adoption.
    ///
    /// @param decision at version 0 if Precedent has never stored it
    /// @param routed false if it names no agent, and so the one that `decision` has means nothing
    record Stray(Decision decision, boolean routed) {}
}
