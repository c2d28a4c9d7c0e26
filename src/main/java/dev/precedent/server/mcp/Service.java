package dev.precedent.server.mcp;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.shape.Version;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.Words;
import dev.precedent.model.project.Roster;
import dev.precedent.server.ClientFaults;
import dev.precedent.server.Requests;
import dev.precedent.server.Schemas;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.McpSyncServer;
import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Precedent's tools and resources on the SDK's server, over either transport.
final class Service implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(Service.class);
    private static final int LONGEST_NAME = 100;
    static final String NAME = "precedent";
    static final String INSTRUCTIONS = """
            Precedent remembers how this project's decisions turned out. Before you change code, call brief with \
            the task, follow its precedents (golden ones to the letter) and keep clear of what it says to avoid. \
            Call record_decision for a lasting choice that no precedent covers. When you learn that a run or a \
            decision worked or failed, above all when the user corrects you, call report_outcome.""";

    private final Supplier<Session> session;
    private final Resources resources;
    private final McpSyncServer server;
    private volatile boolean ending;

    /// `session` is asked at each call, and may block or refuse.
    Service(McpServer.SyncSpecification<?> transport, Supplier<Session> session) {
        this.session = session;
        resources = new Resources(session);
        server = transport
                .serverInfo(NAME, Version.CURRENT)
                .instructions(INSTRUCTIONS)
                .capabilities(McpSchema.ServerCapabilities.builder()
                        .tools(false)
                        .resources(false, false)
                        .build())
                .jsonMapper(Wire.JSON)
                // The validator is slow to load, so it is left until there is a result to check.
                .jsonSchemaValidator(
                        (schema, result) -> McpJsonDefaults.getSchemaValidator().validate(schema, result))
                // Requests holds arguments to the same schemas, and says what is wrong in plainer words.
                .validateToolInputs(false)
                // Each request arrives on a virtual thread of its own.
                .immediateExecution(true)
                .tools(Stream.of(
                                KnowledgeTools.BRIEF,
                                KnowledgeTools.RECALL,
                                KnowledgeTools.RULES,
                                KnowledgeTools.CHECK,
                                KnowledgeTools.RECORD_DECISION,
                                RunTools.RUN_TASK,
                                RunTools.GET_RUN,
                                RunTools.CANCEL_RUN,
                                RunTools.REPORT_OUTCOME,
                                KnowledgeTools.GET_AGENT_KNOWLEDGE)
                        .map(tool -> new SyncToolSpecification(
                                describe(tool), (exchange, request) -> call(tool, exchange, request)))
                        .toList())
                .resources(resources.general())
                .resourceTemplates(resources.anyAgent())
                .build();
    }

    /// Lists each agent's knowledge as a resource. If the agents cannot be read, the first tool call says why.
    void listAgents(Supplier<Roster> roster) {
        try {
            roster.get().agents().stream().map(resources::of).forEach(server::addResource);
        } catch (PrecedentException e) {
            LOG.debug("The agents are not listed: {}", e.getMessage());
        }
    }

    /// Makes the calls that are waiting for a run answer with it as it stands.
    void endWaits() {
        ending = true;
    }

    @Override
    public void close() {
        endWaits();
        server.closeGracefully();
    }

    private static McpSchema.Tool describe(Tool<?, ?> tool) {
        return McpSchema.Tool.builder(tool.name(), Schemas.ofRequest(tool.input()))
                .title(tool.title())
                .description(tool.description())
                .outputSchema(Compact.SCHEMAS.ofAnswer(tool.output()))
                .annotations(McpSchema.ToolAnnotations.builder()
                        .readOnlyHint(tool.effect() == Tool.Effect.READS)
                        .destructiveHint(tool.effect() == Tool.Effect.STOPS)
                        .idempotentHint(tool.effect() != Tool.Effect.STARTS)
                        .openWorldHint(false)
                        .build())
                .build();
    }

    /// A failure is a result, so that the model reads it. Thrown, it would be a fault of the protocol.
    private <I extends Record> CallToolResult call(
            Tool<I, ?> tool, McpSyncServerExchange exchange, CallToolRequest request) {
        try {
            I input = Requests.fromValues(tool.input(), requireNonNullElse(request.arguments(), Map.of()));
            var call = new Call(session.get(), name(exchange), progress(exchange, request), () -> ending);
            JsonNode result = Compact.json(tool.work().apply(call, input));
            Optional.ofNullable(tool.activity()).ifPresent(detail -> announce(call, tool.name(), detail.apply(input)));
            return CallToolResult.builder()
                    .structuredContent(result)
                    .addTextContent(result.toString())
                    .build();
        } catch (RuntimeException | LinkageError | VirtualMachineError failure) {
            return CallToolResult.builder()
                    .isError(true)
                    .addTextContent(ClientFaults.explain(failure))
                    .build();
        }
    }

    /// The work is done by now, and a client that was told otherwise would do it twice.
    private static void announce(Call call, String action, String detail) {
        try {
            call.session().live().announce(call.client(), action, detail);
        } catch (PrecedentException e) {
            LOG.warn("Windows were not told of a call of {}: {}", action, e.getMessage());
        }
    }

    private static String name(McpSyncServerExchange exchange) {
        return Optional.ofNullable(exchange.getClientInfo())
                .map(McpSchema.Implementation::name)
                .filter(name -> !name.isBlank())
                .map(name -> Words.shorten(name, LONGEST_NAME))
                .orElse("mcp");
    }

    private static Progress progress(McpSyncServerExchange exchange, CallToolRequest request) {
        Object token = request.progressToken();
        return token == null
                ? Progress.SILENT
                : (step, done, total) ->
                        exchange.progressNotification(McpSchema.ProgressNotification.builder(token, (double) done)
                                .total((double) total)
                                .message(step)
                                .build());
    }
}
