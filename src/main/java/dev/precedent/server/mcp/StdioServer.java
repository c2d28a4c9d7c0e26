package dev.precedent.server.mcp;

import com.fasterxml.jackson.databind.node.MissingNode;
import dev.precedent.engine.api.Precedent;
import dev.precedent.model.Progress;
import dev.precedent.model.live.Subscription;
import dev.precedent.model.project.Roster;
import dev.precedent.server.ClientFaults;
import dev.precedent.server.Requests;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Serves one client over a pair of streams.
///
/// It reads the lines itself, where the SDK has a transport for that, so as to refuse a bad line and go on, to cancel
/// a request, and to answer all that it has read before it ends.
public final class StdioServer {
    private static final Logger LOG = LoggerFactory.getLogger(StdioServer.class);
    private static final Duration SET_UP_PATIENCE = Duration.ofSeconds(45);
    private static final String CANCELLED = "notifications/cancelled";

    private final Supplier<Roster> roster;
    private final PendingSession opening;
    private final LineTransport transport;

    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private final Map<Object, Future<?>> requests = new HashMap<>();
    private @Nullable Service service;
    private boolean initialized;

    /// Neither the SDK nor the project around `folder` is loaded until `initialize` has been answered.
    public StdioServer(Precedent precedent, Path folder, Progress progress, OutputStream out) {
        roster = () -> precedent.settings(folder).roster();
        opening = new PendingSession(steps -> precedent.open(folder, steps), progress, SET_UP_PATIENCE);
        transport = new LineTransport(out);
    }

    /// Returns when the input has ended and all of it is answered, or when the thread is interrupted.
    public void serve(InputStream in) {
        // Reading standard input cannot be interrupted, so this thread does not do it.
        Thread reader = Thread.ofPlatform().daemon().name("mcp-input").start(() -> read(in));
        Subscription closing = () -> built().ifPresent(Service::close);
        try (opening;
                closing;
                threads) {
            try {
                reader.join();
                built().ifPresent(Service::endWaits);
            } catch (InterruptedException _) {
                threads.shutdownNow();
            }
        }
    }

    private synchronized Service service() {
        if (service == null) {
            service = new Service(McpServer.sync(transport), opening);
        }
        return service;
    }

    private synchronized Optional<Service> built() {
        return Optional.ofNullable(service);
    }

    private void read(InputStream in) {
        var bytes = new BufferedInputStream(in);
        var line = new ByteArrayOutputStream();
        try {
            int next;
            do {
                next = bytes.read();
                if (next == '\n' || next < 0) {
                    receiveOrRefuse(line.toByteArray());
                    line.reset();
                } else if (line.size() <= Requests.LIMIT) {
                    line.write(next);
                }
            } while (next >= 0);
        } catch (IOException e) {
            LOG.debug("The input ended: {}", e.getMessage());
        }
    }

    /// No single line may end the reading of the rest.
    private void receiveOrRefuse(byte[] line) {
        try {
            receive(line);
        } catch (RuntimeException failure) {
            transport.refuse(new ClientMessage.Refused(
                    MissingNode.getInstance(), ErrorCodes.INTERNAL_ERROR, ClientFaults.explain(failure)));
        }
    }

    private void receive(byte[] line) {
        Optional<Greeting> greeting = initialized ? Optional.empty() : Greeting.read(line);
        if (greeting.isPresent()) {
            transport.welcome(greeting.get(), () -> initialize(greeting.get().request()));
        } else if (line.length > Requests.LIMIT || !new String(line, StandardCharsets.UTF_8).isBlank()) {
            switch (ClientMessage.read(line)) {
                case ClientMessage.Refused refused -> transport.refuse(refused);
                case ClientMessage.Accepted(JSONRPCMessage message) -> dispatch(message);
            }
        }
    }

    private void dispatch(JSONRPCMessage message) {
        switch (message) {
            case JSONRPCRequest request
            when request.method().equals(McpSchema.METHOD_INITIALIZE) -> initialize(request);
            case JSONRPCRequest request
            when initialized -> {
                requests.values().removeIf(Future::isDone);
                requests.put(request.id(), threads.submit(() -> handle(request)));
            }
            case JSONRPCRequest request
            when request.method().equals(McpSchema.METHOD_PING) ->
                transport
                        .sendMessage(McpSchema.JSONRPCResponse.result(request.id(), Map.of()))
                        .block();
            case JSONRPCRequest request ->
                transport.refuse(new ClientMessage.Refused(
                        Compact.json(request.id()), ErrorCodes.INVALID_REQUEST, "Send initialize first."));
            case JSONRPCNotification(String _, String method, Map<?, ?> parameters)
            when method.equals(CANCELLED) ->
                Optional.ofNullable(requests.get(parameters.get("requestId"))).ifPresent(work -> work.cancel(true));
            default -> LOG.debug("Nothing to do for {}", message);
        }
    }

    private void initialize(JSONRPCRequest request) {
        Service built = service();
        handle(request);
        if (!initialized) {
            initialized = true;
            // The SDK holds every request until it hears this, which a script may never say.
            handle(new JSONRPCNotification(McpSchema.METHOD_NOTIFICATION_INITIALIZED));
            var _ = opening.begin();
            built.listAgents(roster);
        }
    }

    private void handle(JSONRPCMessage message) {
        transport.session().handle(message).block();
    }
}
