package dev.precedent.server.mcp;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.engine.api.Precedent;
import dev.precedent.engine.shape.Json;
import dev.precedent.model.Progress;
import dev.precedent.server.Conformance;
import dev.precedent.testing.TestApp;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/// An MCP client that writes its own lines to a [StdioServer], so that it can also write bad ones.
final class Editor implements AutoCloseable {
    static final String NAME = "test-editor";

    final List<JsonNode> heard = new CopyOnWriteArrayList<>();
    private final AtomicInteger ids = new AtomicInteger();
    private final OutputStream input;
    private final Thread server;

    Editor(Precedent precedent, Path folder) throws IOException {
        Pipe pipe = Pipe.open();
        input = Channels.newOutputStream(pipe.sink());
        var lines = new ByteArrayOutputStream() {
            @Override
            public synchronized void flush() {
                toString(StandardCharsets.UTF_8).lines().map(Conformance::parse).forEach(heard::add);
                reset();
            }
        };
        server = Thread.ofVirtual()
                .start(() -> new StdioServer(precedent, folder, Progress.SILENT, lines)
                        .serve(Channels.newInputStream(pipe.source())));
    }

    Editor initialize() {
        ask(
                "initialize",
                Map.of(
                        "protocolVersion",
                        "2025-11-25",
                        "capabilities",
                        Map.of(),
                        "clientInfo",
                        Map.of("name", NAME, "version", "1")));
        tell("notifications/initialized", Map.of());
        return this;
    }

    void write(String line) {
        try {
            input.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void tell(String method, Map<String, ?> parameters) {
        write(Json.write(Map.of("jsonrpc", "2.0", "method", method, "params", parameters)));
    }

    /// Returns the request's id, without waiting.
    int send(String method, Map<String, ?> parameters) {
        int id = ids.incrementAndGet();
        write(Json.write(Map.of("jsonrpc", "2.0", "id", id, "method", method, "params", parameters)));
        return id;
    }

    Optional<JsonNode> replyTo(int id) {
        return heard.stream()
                .filter(message -> message.path("id").asInt() == id)
                .findAny();
    }

    JsonNode ask(String method, Map<String, ?> parameters) {
        int id = send(method, parameters);
        return await().atMost(TestApp.PATIENCE)
                .pollInterval(Duration.ofMillis(10))
                .until(() -> replyTo(id), Optional::isPresent)
                .orElseThrow();
    }

    /// The result of a call that must succeed, held to the tool's schema and to its own text.
    JsonNode call(String tool, Map<String, ?> arguments) {
        JsonNode result =
                ask("tools/call", Map.of("name", tool, "arguments", arguments)).path("result");
        assertThat(result.path("isError").asBoolean()).as("%s", result).isFalse();
        JsonNode content = result.path("structuredContent");
        Conformance.assertFits(content, tools().get(tool).path("outputSchema"));
        assertThat(Conformance.parse(result.at("/content/0/text").asText())).isEqualTo(content);
        return content;
    }

    /// What a call that must fail tells the model.
    String refusal(String tool, Map<String, ?> arguments) {
        JsonNode result =
                ask("tools/call", Map.of("name", tool, "arguments", arguments)).path("result");
        assertThat(result.path("isError").asBoolean()).as("%s", result).isTrue();
        return result.at("/content/0/text").asText();
    }

    Map<String, JsonNode> tools() {
        return ask("tools/list", Map.of())
                .at("/result/tools")
                .valueStream()
                .collect(toMap(tool -> tool.path("name").asText(), tool -> tool));
    }

    JsonNode read(String uri) {
        return Conformance.parse(ask("resources/read", Map.of("uri", uri))
                .at("/result/contents/0/text")
                .asText());
    }

    @Override
    public void close() throws IOException {
        input.close();
        await().atMost(TestApp.PATIENCE).until(() -> !server.isAlive());
    }
}
