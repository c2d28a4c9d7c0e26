package dev.precedent.server.mcp;

import dev.precedent.engine.api.Session;
import dev.precedent.server.Requests;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.transport.HttpServletStreamableServerTransportProvider;
import jakarta.servlet.Servlet;

/// MCP over Streamable HTTP. It checks no header: whoever mounts the servlet guards it.
public final class HttpEndpoint implements AutoCloseable {
    public static final String PATH = "/mcp";

    private final HttpServletStreamableServerTransportProvider transport =
            HttpServletStreamableServerTransportProvider.builder()
                    .jsonMapper(Wire.JSON)
                    .mcpEndpoint(PATH)
                    .maxRequestSize(Requests.LIMIT)
                    .build();
    private final Service service;

    public HttpEndpoint(Session session) {
        service = new Service(McpServer.sync(transport), () -> session);
        service.listAgents(session.settings()::roster);
    }

    public Servlet servlet() {
        return new MessageFilter(transport);
    }

    @Override
    public void close() {
        service.close();
    }
}
