package dev.precedent.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.server.Conformance;
import dev.precedent.server.Requests;
import dev.precedent.testing.TestApp;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class GateTest {
    @AutoClose
    private Served api;

    @BeforeAll
    void serve(@TempDir Path scratch) {
        api = new Served(scratch);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            localhost:9000        | Accept: */*                     | 200
            127.0.0.1             | Origin: http://localhost:5173   | 200
            site.test             | Accept: */*                     | 403
            localhost.site.test   | Accept: */*                     | 403
            127.0.0.1             | Origin: https://site.test       | 403
            127.0.0.1             | Origin: http://127.0.0.1.site.test | 403
            127.0.0.1             | Origin: null                    | 403
            """)
    void onlyLoopbackHostsAndOriginsPass(String host, String header, int status) throws IOException {
        assertThat(status("GET /api/agents HTTP/1.1", "Host: " + host, header, "Authorization: " + Served.BEARER))
                .isEqualTo(status);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/api/agents", "/api/events", "/api/openapi.json", "/mcp", "/nothing"})
    void everyDoorWantsTheTokenAndALoopbackOrigin(String path) {
        HttpRequest.Builder bare = HttpRequest.newBuilder(api.server.url().resolve(path));

        assertThat(Served.problem(api.send(bare), 401)).contains("http.token").doesNotContain(Served.TOKEN);
        assertThat(api.send(bare.header("Authorization", Served.BEARER + "0"))
                        .headers()
                        .firstValue("WWW-Authenticate"))
                .hasValue("Bearer");
        assertThat(Served.problem(api.send(api.to(path).header("Origin", "https://site.test")), 403))
                .contains("other sites");
    }

    @ParameterizedTest
    @CsvSource({
        "/api/events, 401",
        "/api/events?access_token=wrong, 401",
        "/api/events?access_token=TOKEN, 101",
        "/api/agents?access_token=TOKEN, 401"
    })
    void onlyTheFeedTakesTheTokenInItsQuery(String path, int status) throws IOException {
        assertThat(status(EventFeedTest.handshake(path.replace("TOKEN", Served.TOKEN))))
                .isEqualTo(status);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/api/decisions", "/mcp"})
    void aBodyPastTheLimitIsRefusedWhetherOrNotItSaysItsLength(String path) throws IOException {
        byte[] body = new byte[Requests.LIMIT + 1];
        var chunked = api.to(path)
                .header("Accept", "application/json, text/event-stream")
                .header("Content-Type", "application/json")
                .POST(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)));

        assertThat(Served.problem(api.send(chunked), 413)).isEqualTo(Requests.TOO_LARGE);
        assertThat(status(
                        "POST " + path + " HTTP/1.1",
                        "Host: localhost",
                        "Authorization: " + Served.BEARER,
                        "Content-Length: " + body.length))
                .isEqualTo(413);
    }

    @Test
    void theSdksOwnClientReachesTheToolsUnderItsName() {
        var transport = HttpClientStreamableHttpTransport.builder(
                        api.server.url().toString())
                .requestBuilder(HttpRequest.newBuilder().header("Authorization", Served.BEARER))
                .build();
        try (var editor = McpClient.sync(transport)
                .clientInfo(McpSchema.Implementation.builder("éditeur", "1").build())
                .requestTimeout(TestApp.PATIENCE)
                .initializationTimeout(TestApp.PATIENCE)
                .build()) {
            editor.initialize();
            editor.callTool(McpSchema.CallToolRequest.builder("record_decision")
                    .arguments(Map.of("question", "Which currency sign?", "chosen", "€"))
                    .build());
        }

        assertThat(api.json("GET /api/decisions?status=proposed").toString())
                .contains("\"chosen\":\"€\"", "\"ref\":\"éditeur\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {nope                                                                 | 400 | -32700 | null
            ''                                                                    | 400 | -32600 | null
            []                                                                    | 400 | -32600 | null
            {"jsonrpc": "2.0", "id": 7, "method": "initialize", "params": "x"}    | 200 | -32602 | 7
            {"jsonrpc": "2.0", "id": 7, "method": "tools/call"}                   | 200 | -32602 | 7
            {"jsonrpc": "2.0", "id": 7, "method": "resources/read", "params": []} | 200 | -32602 | 7
            {"jsonrpc": "2.0", "id": 7, "method": "logging/setLevel", "params": "x"} | 200 | -32602 | 7
            {"jsonrpc": "2.0", "id": 7, "method": "tools/call", "params": {"name": "recall", "arguments": "x"}} | 200 | -32602 | 7
            """)
    void aMalformedMcpMessageGetsAnErrorOfTheProtocolInPlainWords(String message, int status, int code, String id) {
        var response = api.send(api.to("/mcp")
                .header("Accept", "application/json, text/event-stream")
                .header("Content-Type", "application/json")
                .POST(BodyPublishers.ofString(message)));
        JsonNode reply = Conformance.parse(response.body());

        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(reply.at("/error/code").asInt()).isEqualTo(code);
        assertThat(reply.path("id")).hasToString(id);
        assertThat(response.body()).doesNotContain("stackTrace", "java.", "McpSchema");
    }

    @Test
    void aClientThatWritesAllOfALongBodyBeforeItReadsStillHearsWhy() throws IOException {
        byte[] body = new byte[20 * Requests.LIMIT];
        try (Socket socket = api.open(
                "POST /api/decisions HTTP/1.1",
                "Host: localhost",
                "Connection: close",
                "Authorization: " + Served.BEARER,
                "Content-Length: " + body.length)) {
            socket.getOutputStream().write(body);

            assertThat(socket.getInputStream()).asString(StandardCharsets.UTF_8).contains(Requests.TOO_LARGE);
        }
    }

    private int status(String... head) throws IOException {
        try (Socket socket = api.open(head)) {
            String line =
                    new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), StandardCharsets.UTF_8);
            return Integer.parseInt(line.substring(line.indexOf(' ') + 1));
        }
    }
}
