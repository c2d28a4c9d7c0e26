package dev.precedent.engine.knowledge;

import dev.precedent.engine.port.KnowledgeStore;
import dev.precedent.engine.recall.LearningRouter;
import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.project.Roster;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/// The project's agents as owners of knowledge. Each gets its view in the store when it is first seen.
public final class AgentRouting {
    private final Supplier<Roster> roster;
    private final LearningRouter router;
    private final KnowledgeStore store;
    private final Set<AgentId> withViews = ConcurrentHashMap.newKeySet();

    public AgentRouting(Supplier<Roster> roster, LearningRouter router, KnowledgeStore store) {
        this.roster = roster;
        this.router = router;
        this.store = store;
    }

    /// Whose a decision is, and who said so.
    public record Assignment(AgentId agent, Placement.RoutedBy by) {}

    public Roster roster() {
        Roster current = roster.get();
        ensureViews(current.agents().stream().map(AgentDefinition::id).toList());
        return current;
    }

    /// The agent that a maker named.
    public Assignment named(AgentId agent) {
        ensureViews(List.of(agent));
        return new Assignment(agent, Placement.RoutedBy.MAKER);
    }

    public Assignment routed(Statement statement, Embedding embedding, List<String> files) {
        AgentId agent = router.route(statement, embedding, files);
        ensureViews(List.of(agent));
        return new Assignment(agent, Placement.RoutedBy.ROUTER);
    }

    private void ensureViews(List<AgentId> agents) {
        if (!withViews.containsAll(agents)) {
            store.ensureViews(agents);
            withViews.addAll(agents);
        }
    }
}
