package dev.precedent.server.mcp;

import static java.util.Objects.requireNonNull;

import dev.precedent.engine.shape.Json;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Mono;

/// Writes one session's messages, a line each, from any number of threads.
///
/// The SDK's own transport can fall silent when two replies are sent at once.
final class LineTransport implements McpServerTransport, McpServerTransportProvider {
    private static final Logger LOG = LoggerFactory.getLogger(LineTransport.class);

    private final OutputStream out;
    private @Nullable McpServerSession session;
    private volatile boolean muted;

    LineTransport(OutputStream out) {
        this.out = out;
    }

    McpServerSession session() {
        return requireNonNull(session, "No server was built on this transport");
    }

    /// Answers a line that never reached the session.
    void refuse(ClientMessage.Refused refused) {
        write(refused.reply());
    }

    /// Answers a greeting in the session's place, and drops the answer that the session gives when it is told of it.
    void welcome(Greeting greeting, Runnable tellSession) {
        writeLine(greeting.answer(protocolVersions()));
        muted = true;
        try {
            tellSession.run();
        } finally {
            muted = false;
        }
    }

    /// A request that was cancelled has its thread interrupted, and must get no answer.
    @Override
    public Mono<Void> sendMessage(JSONRPCMessage message) {
        return Mono.fromRunnable(() -> {
            if (!muted && !Thread.currentThread().isInterrupted()) {
                write(message);
            }
        });
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory factory) {
        session = factory.create(this);
    }

    @Override
    public Mono<Void> notifyClients(String method, Object parameters) {
        return session().sendNotification(method, parameters);
    }

    @Override
    public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
        return Wire.JSON.convertValue(data, type);
    }

    @Override
    public List<String> protocolVersions() {
        return McpServerTransportProvider.super.protocolVersions();
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }

    /// The stream is its owner's to close.
    @Override
    public void close() {}

    private void write(Object message) {
        try {
            writeLine(Json.escapeControls(Wire.JSON.writeValueAsString(message)));
        } catch (IOException e) {
            LOG.error("A message could not be written as JSON", e);
        }
    }

    private synchronized void writeLine(String line) {
        try {
            out.write((line + "\n").getBytes(StandardCharsets.UTF_8));
            out.flush();
        } catch (IOException e) {
            LOG.debug("The client no longer reads: {}", e.getMessage());
        }
    }
}
