package dev.precedent.ollama;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodySubscribers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/// Ollama's wire: every answer is lines of JSON. The caller's thread reads them, so an interrupt or a silence closes
/// the connection at once, whether or not a byte has come, and closing it is what stops the server's work.
final class OllamaHttp {
    static final ObjectMapper JSON = new ObjectMapper();

    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .connectTimeout(Duration.ofSeconds(5))
            .build();

    private sealed interface Arrival {}

    private record Line(int status, String text) implements Arrival {}

    private record End(int status) implements Arrival {}

    private record Break(Throwable cause) implements Arrival {}

    private final OllamaAddress address;

    OllamaHttp(OllamaAddress address) {
        this.address = address;
    }

    OllamaAddress address() {
        return address;
    }

    JsonNode get(String path, Patience patience) {
        return single(onLine -> exchange("GET", path, BodyPublishers.noBody(), patience, onLine));
    }

    JsonNode post(String path, Object body, Patience patience) {
        return single(onLine -> stream(path, body, patience, onLine));
    }

    void stream(String path, Object body, Patience patience, Consumer<JsonNode> onLine) {
        exchange("POST", path, BodyPublishers.ofString(JSON.valueToTree(body).toString()), patience, onLine);
    }

    /// Streams a pull or a create, which only a last line of `success` shows to be finished.
    void untilSuccess(String path, Object body, Consumer<JsonNode> onLine) {
        var succeeded = new AtomicBoolean();
        stream(path, body, Patience.SLOW_WORK, line -> {
            succeeded.set(line.path("status").asText().equals("success"));
            onLine.accept(line);
        });
        if (!succeeded.get()) {
            throw PrecedentException.unavailable("Ollama at " + address + " stopped before it had the whole model.");
        }
    }

    /// @throws Refusal when the server reports an error
    /// @throws PrecedentException as unavailable, when it is down, stalls or breaks off
    void exchange(String method, String path, BodyPublisher body, Patience patience, Consumer<JsonNode> onLine) {
        var arrivals = new LinkedBlockingQueue<Arrival>();
        var request = HttpRequest.newBuilder(address.resolve(path))
                .header("Content-Type", "application/json")
                .method(method, body)
                .build();
        var response = CLIENT.sendAsync(
                request, head -> BodySubscribers.fromLineSubscriber(new Lines(head.statusCode(), arrivals)));
        var ending = response.whenComplete(
                (whole, failure) -> arrivals.add(failure == null ? new End(whole.statusCode()) : new Break(failure)));
        try {
            for (Duration limit = patience.first(); ; limit = patience.between()) {
                switch (arrivals.poll(limit.toMillis(), TimeUnit.MILLISECONDS)) {
                    case Line line -> read(line).ifPresent(onLine);
                    case End(int status)
                    when status / 100 == 2 -> {
                        return;
                    }
                    case End(int status) -> throw new Refusal(status, "status " + status);
                    case Break(Throwable cause) -> throw broken(cause);
                    case null ->
                        throw PrecedentException.unavailable(
                                "Ollama at %s said nothing for %d s. Restart it, or choose a smaller model."
                                        .formatted(address, limit.toSeconds()));
                }
            }
        } catch (InterruptedException e) {
            throw Cancelled.by(e);
        } finally {
            if (!ending.isDone()) {
                response.cancel(true);
            }
        }
    }

    private static JsonNode single(Consumer<Consumer<JsonNode>> request) {
        var lines = new ArrayList<JsonNode>();
        request.accept(lines::add);
        return lines.isEmpty() ? MissingNode.getInstance() : lines.getFirst();
    }

    private static Optional<JsonNode> read(Line line) {
        boolean failed = line.status() / 100 != 2;
        try {
            JsonNode json = JSON.readTree(line.text());
            if (json.hasNonNull("error")) {
                JsonNode error = json.get("error");
                throw new Refusal(line.status(), error.isTextual() ? error.asText() : error.toString());
            }
            return failed || json.isMissingNode() ? Optional.empty() : Optional.of(json);
        } catch (JsonProcessingException _) {
            throw new Refusal(line.status(), failed ? "status " + line.status() : "its answer is not JSON");
        }
    }

    private PrecedentException broken(Throwable failure) {
        Throwable cause = requireNonNullElse(failure.getCause(), failure);
        return PrecedentException.unavailable(
                cause instanceof ConnectException || cause instanceof HttpConnectTimeoutException
                        ? "Ollama at %s does not answer. Start it, or run `precedent doctor`.".formatted(address)
                        : "Ollama at %s broke off its reply. It may have been stopped, or run out of memory. Try again, or run `precedent doctor`."
                                .formatted(address),
                cause);
    }

    /// How a body ended is told by the response's future, and not from here.
    private record Lines(int status, Queue<Arrival> arrivals) implements Flow.Subscriber<String> {
        @Override
        public void onSubscribe(Flow.Subscription subscription) {
            subscription.request(Long.MAX_VALUE);
        }

        @Override
        public void onNext(String text) {
            arrivals.add(new Line(status, text));
        }

        @Override
        public void onError(Throwable failure) {}

        @Override
        public void onComplete() {}
    }
}
