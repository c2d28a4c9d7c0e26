package dev.precedent.cli;

import dev.precedent.cli.page.KnowledgePages;
import dev.precedent.engine.api.Agents;
import dev.precedent.engine.shape.AgentKnowledgeShape;
import dev.precedent.engine.shape.AgentShape;
import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.AgentKnowledge;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "agents",
        description = "List the agents, or show all that one of them knows.",
        footer = {"  precedent agents", "  precedent agents theme-system-agent"})
final class AgentsCommand implements Callable<Answer> {
    private final Invocation call;

    @Parameters(arity = "0..1", paramLabel = "ID", description = "The agent to show.")
    @Nullable
    AgentId id;

    AgentsCommand(Invocation call) {
        this.call = call;
    }

    @Override
    public Answer call() {
        Agents agents = call.session().agents();
        if (id == null) {
            List<AgentKnowledge> all = agents.all();
            return Answer.of(all.stream().map(AgentShape::of).toList(), page -> KnowledgePages.agents(page, all));
        }
        AgentKnowledge agent = agents.get(id);
        return Answer.of(
                AgentKnowledgeShape.of(agent), page -> KnowledgePages.agent(page, agent, agents.docs(agent.agentId())));
    }
}
