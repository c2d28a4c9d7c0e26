package dev.precedent.server.mcp;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.shape.AgentShape;
import dev.precedent.engine.shape.DecisionShape;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.server.ClientFaults;
import io.modelcontextprotocol.server.McpServerFeatures.SyncResourceSpecification;
import io.modelcontextprotocol.server.McpServerFeatures.SyncResourceTemplateSpecification;
import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.ReadResourceRequest;
import io.modelcontextprotocol.spec.McpSchema.ReadResourceResult;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/// Knowledge that a person can attach to a chat: the golden decisions, and what each agent knows.
record Resources(Supplier<Session> session) {
    private static final String AGENTS = "precedent://agents";
    private static final String JSON = "application/json";

    List<SyncResourceSpecification> general() {
        return List.of(
                resource(
                        "precedent://golden",
                        "golden",
                        "The rules that people have set for this project. Follow them to the letter.",
                        _ -> DecisionShape.listOf(session.get()
                                .decisions()
                                .list(new Decisions.Filter(null, DecisionStatus.ACTIVE, true), 0, Integer.MAX_VALUE))),
                resource(
                        AGENTS,
                        "agents",
                        "The project's agents, with their domains and how much each knows.",
                        _ -> session.get().agents().all().stream()
                                .map(AgentShape::of)
                                .toList()));
    }

    SyncResourceSpecification of(AgentDefinition agent) {
        return resource(
                AGENTS + "/" + agent.id(),
                agent.id().value(),
                "The latest decisions, the patterns and the required docs on %s.".formatted(agent.domain()),
                this::knowledge);
    }

    /// Also reaches the agents that were added after the client read the list.
    SyncResourceTemplateSpecification anyAgent() {
        return new SyncResourceTemplateSpecification(
                McpSchema.ResourceTemplate.builder(AGENTS + "/{agentId}", "agent-knowledge")
                        .description("One agent's latest decisions, its patterns and its required docs.")
                        .mimeType(JSON)
                        .build(),
                reader(this::knowledge));
    }

    private Object knowledge(String uri) {
        String agent = uri.substring(uri.lastIndexOf('/') + 1);
        return KnowledgeTools.knowledge(session.get(), new KnowledgeTools.Agent(agent, 0, Integer.MAX_VALUE));
    }

    private static SyncResourceSpecification resource(
            String uri, String name, String description, Function<String, Object> shape) {
        return new SyncResourceSpecification(
                McpSchema.Resource.builder(uri, name)
                        .description(description)
                        .mimeType(JSON)
                        .build(),
                reader(shape));
    }

    private static BiFunction<McpSyncServerExchange, ReadResourceRequest, ReadResourceResult> reader(
            Function<String, Object> shape) {
        return (_, request) -> {
            try {
                String text = Compact.json(shape.apply(request.uri())).toString();
                return ReadResourceResult.builder(List.of(McpSchema.TextResourceContents.builder(request.uri(), text)
                                .mimeType(JSON)
                                .build()))
                        .build();
            } catch (RuntimeException failure) {
                boolean unknown = failure instanceof PrecedentException known
                        && known.kind() == PrecedentException.Kind.NOT_FOUND;
                throw McpError.builder(
                                unknown ? McpSchema.ErrorCodes.RESOURCE_NOT_FOUND : McpSchema.ErrorCodes.INTERNAL_ERROR)
                        .message(ClientFaults.explain(failure))
                        .build();
            }
        };
    }
}
