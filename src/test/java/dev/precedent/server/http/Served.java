package dev.precedent.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.engine.shape.Json;
import dev.precedent.server.Conformance;
import dev.precedent.testing.TestApp;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/// The whole app behind a real server on a free port, and a client for it.
final class Served implements AutoCloseable {
    static final String TOKEN = "0123456789abcdef";
    static final String BEARER = "Bearer " + TOKEN;

    final TestApp app;
    final HttpServer server;
    final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    Served(Path scratch) {
        this(scratch, TestApp.PATIENCE);
    }

    Served(Path scratch, Duration slowestReader) {
        app = new TestApp(scratch);
        server =
                new HttpServer(app.session(), new Token(TOKEN, scratch.resolve("http.token")), slowestReader).listen(0);
    }

    HttpRequest.Builder to(String path) {
        return HttpRequest.newBuilder(server.url().resolve(path)).header("Authorization", BEARER);
    }

    HttpResponse<String> send(HttpRequest.Builder request) {
        return client.sendAsync(request.timeout(TestApp.PATIENCE).build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    /// `route` is a method and a path.
    HttpResponse<String> send(String route, Map<String, ?> body) {
        String[] parts = route.split(" ", 2);
        return send(to(parts[1]).method(parts[0], BodyPublishers.ofString(body.isEmpty() ? "" : Json.write(body))));
    }

    /// The answer to a request that must succeed.
    JsonNode json(String route, Map<String, ?> body) {
        HttpResponse<String> response = send(route, body);
        assertThat(response.statusCode()).as(response.body()).isBetween(200, 202);
        return Conformance.parse(response.body());
    }

    JsonNode json(String route) {
        return json(route, Map.of());
    }

    String decide(String question, String chosen) {
        return json("POST /api/decisions", Map.of("question", question, "chosen", chosen))
                .path("decisionId")
                .asText();
    }

    /// Writes a request's head by hand, for what the JDK's client will not send.
    Socket open(String... head) throws IOException {
        var socket = new Socket(server.url().getHost(), server.url().getPort());
        socket.setSoTimeout((int) TestApp.PATIENCE.toMillis());
        socket.getOutputStream().write((String.join("\r\n", head) + "\r\n\r\n").getBytes(StandardCharsets.UTF_8));
        return socket;
    }

    static String problem(HttpResponse<String> response, int status) {
        assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
        assertThat(response.headers().firstValue("Content-Type")).hasValue(Problem.MEDIA_TYPE);
        JsonNode problem = Conformance.parse(response.body());
        assertThat(problem.path("status").asInt()).isEqualTo(status);
        return problem.path("detail").asText();
    }

    @Override
    public void close() {
        try (app;
                server) {
            client.shutdownNow();
        }
    }
}
