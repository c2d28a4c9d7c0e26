package dev.precedent.server.http;

import static java.util.Objects.requireNonNull;

import dev.precedent.engine.api.Live;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.live.Following;
import dev.precedent.model.live.Subscription;
import dev.precedent.server.FieldDescription;
import io.javalin.config.RoutesConfig;
import io.javalin.websocket.WsContext;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.websocket.api.Callback;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// The project's changes over WebSocket.
///
/// Each client has a change stream and a thread of its own, and is sent a message only when it has taken the last. So
/// nothing queues up for a slow one, and it holds up nobody else.
final class EventFeed implements AutoCloseable {
    static final String PATH = "/api/events";

    private static final Logger LOG = LoggerFactory.getLogger(EventFeed.class);
    private static final Set<Following.Topic> TOPICS = Set.of(Following.Topic.values());
    private static final String NOW = "now";

    private final Live live;
    private final Duration patience;
    private final Map<String, Subscription> clients = new ConcurrentHashMap<>();

    record Query(
            @FieldDescription("The cursor of the last message that was handled. Default: start from now.") @Nullable
            String cursor) {}

    /// A client that leaves a message untaken for `patience` is dropped.
    EventFeed(Live live, Duration patience) {
        this.live = live;
        this.patience = patience;
    }

    void addTo(RoutesConfig routes) {
        // The place is marked before the handshake ends, so a client misses nothing that it does after connecting.
        routes.wsBeforeUpgrade(PATH, request -> request.attribute(NOW, live.now(TOPICS)));
        routes.ws(PATH, socket -> {
            socket.onConnect(this::connect);
            socket.onClose(this::leave);
            socket.onError(this::leave);
        });
        routes.get(PATH, _ -> {
            throw PrecedentException.badInput("Connect to %s with a WebSocket client.".formatted(PATH));
        });
    }

    int followers() {
        return clients.size();
    }

    @Override
    public void close() {
        clients.values().forEach(Subscription::close);
    }

    private void connect(WsContext client) {
        client.session.setIdleTimeout(Duration.ZERO);
        Optional<String> cursor =
                Optional.ofNullable(client.queryParam("cursor")).filter(text -> !text.isEmpty());
        var relay =
                new Relay(cursor.orElseGet(() -> requireNonNull(client.attribute(NOW))), text -> send(client, text));
        if (cursor.isEmpty()) {
            relay.mention(Event.START);
        }
        clients.put(client.sessionId(), live.follow(new Following(TOPICS, relay.base()), relay));
        if (!client.session.isOpen()) {
            leave(client);
        }
    }

    private void leave(WsContext client) {
        Optional.ofNullable(clients.remove(client.sessionId())).ifPresent(Subscription::close);
    }

    private void send(WsContext client, String text) {
        var sent = new CompletableFuture<Boolean>();
        client.session.sendText(text, Callback.from(() -> sent.complete(true), _ -> sent.complete(false)));
        try {
            if (sent.get(patience.toMillis(), TimeUnit.MILLISECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            throw Cancelled.by(e);
        } catch (ExecutionException | TimeoutException _) {
            LOG.info("A client of the feed was dropped for not reading");
        }
        leave(client);
        client.session.disconnect();
    }
}
