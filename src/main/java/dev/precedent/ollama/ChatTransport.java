package dev.precedent.ollama;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.langchain4j.http.client.HttpClient;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.http.client.HttpRequest;
import dev.langchain4j.http.client.SuccessfulHttpResponse;
import dev.langchain4j.http.client.sse.ServerSentEvent;
import dev.langchain4j.http.client.sse.ServerSentEventListener;
import dev.langchain4j.http.client.sse.ServerSentEventParser;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;

/// Carries one of LangChain4j's chats over [OllamaHttp], on the calling thread.
///
/// LangChain4j's own client cannot be cancelled before the first token, and does not notice a stream that stalls or
/// ends early. It also has no names for some fields of the request and the reply, which are reached here.
final class ChatTransport implements HttpClientBuilder, HttpClient {
    private final OllamaHttp http;
    private final Patience patience;
    private final Map<String, Object> extraFields;
    private final Consumer<JsonNode> onLine;

    ChatTransport(OllamaHttp http, Patience patience, Map<String, Object> extraFields, Consumer<JsonNode> onLine) {
        this.http = http;
        this.patience = patience;
        this.extraFields = extraFields;
        this.onLine = onLine;
    }

    @Override
    public void execute(HttpRequest request, ServerSentEventParser parser, ServerSentEventListener listener) {
        http.stream("/api/chat", body(request), patience, line -> {
            listener.onEvent(new ServerSentEvent(null, line.toString()));
            onLine.accept(line);
        });
    }

    @Override
    public SuccessfulHttpResponse execute(HttpRequest request) {
        return SuccessfulHttpResponse.builder()
                .statusCode(200)
                .body(http.post("/api/chat", body(request), patience).toString())
                .build();
    }

    private JsonNode body(HttpRequest request) {
        try {
            ObjectNode body = OllamaHttp.JSON.readValue(request.body(), ObjectNode.class);
            return OllamaHttp.JSON.updateValue(body, extraFields);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public HttpClient build() {
        return this;
    }

    @Override
    public Duration connectTimeout() {
        return patience.first();
    }

    @Override
    public Duration readTimeout() {
        return patience.between();
    }

    /// The limits stay those of the [Patience].
    @Override
    public HttpClientBuilder connectTimeout(Duration ignored) {
        return this;
    }

    @Override
    public HttpClientBuilder readTimeout(Duration ignored) {
        return this;
    }
}
