package dev.precedent.engine.knowledge;

import dev.precedent.engine.api.Agents;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.port.KnowledgeStore;
import dev.precedent.engine.port.RunStore;
import dev.precedent.model.AgentId;
import dev.precedent.model.docs.DocState;
import dev.precedent.model.knowledge.AgentKnowledge;
import dev.precedent.model.knowledge.Mark;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.StageWork;
import java.util.List;
import java.util.function.Function;

/// Each agent's share of the knowledge: what its view in the database holds for this project.
public final class AgentShares implements Agents {
    private final KnowledgeBase knowledge;
    private final AgentRouting routing;
    private final RunStore runs;
    private final Function<AgentId, List<DocState>> docs;

    public AgentShares(
            KnowledgeBase knowledge, AgentRouting routing, RunStore runs, Function<AgentId, List<DocState>> docs) {
        this.knowledge = knowledge;
        this.routing = routing;
        this.runs = runs;
        this.docs = docs;
    }

    @Override
    public List<AgentKnowledge> all() {
        return routing.roster().agents().stream().map(this::share).toList();
    }

    @Override
    public AgentKnowledge get(AgentId agent) {
        return share(routing.roster().require(agent));
    }

    @Override
    public List<DocState> docs(AgentId agent) {
        return docs.apply(routing.roster().require(agent).id());
    }

    private AgentKnowledge share(AgentDefinition agent) {
        KnowledgeStore.Stores stores = knowledge.stores();
        return new AgentKnowledge(
                agent.id(),
                agent.domain(),
                stores.decisions().list(new Decisions.Filter(agent.id(), null, null), 0, Integer.MAX_VALUE).stream()
                        .filter(decision -> !decision.curation().deleted())
                        .toList(),
                stores.patterns().of(agent.id()),
                docs.apply(agent.id()).stream().map(DocState::path).toList(),
                agent.id().isStage() ? work(agent.id()) : List.of());
    }

    private List<Mark> work(AgentId stage) {
        List<RunSummary> latest = runs.list(0, StageWork.LATEST_RUNS);
        return StageWork.of(
                stage,
                latest,
                knowledge
                        .stores()
                        .evidence()
                        .outcomesOn(latest.stream()
                                .map(run -> Subject.of(run.runId()))
                                .toList()));
    }
}
