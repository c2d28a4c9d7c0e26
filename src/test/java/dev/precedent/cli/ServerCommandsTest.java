package dev.precedent.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.app.ServerWiring;
import dev.precedent.model.live.Subscription;
import dev.precedent.server.Conformance;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestMongo;
import dev.precedent.ui.state.EditorServer.Status;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ServerCommandsTest {
    @AutoClose
    private final TestApp app;

    private final TestShell shell;

    ServerCommandsTest(@TempDir Path scratch) {
        app = new TestApp(scratch);
        shell = TestShell.of(app::anotherProcess, app.repo.root()).with("PRECEDENT_HOME", app.home.toString());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void servePrintsWhereItListensOnceAndEndsQuietlyOnCtrlC() throws Exception {
        var out = new ByteArrayOutputStream();
        var status = new CompletableFuture<Integer>();
        Cli cli = shell.cli(InputStream.nullInputStream(), out, OutputStream.nullOutputStream());
        Thread command = Thread.ofVirtual().start(() -> status.complete(cli.execute("serve", "--port", "0", "--json")));
        await().atMost(TestApp.PATIENCE).until(() -> out.size() > 0);
        JsonNode address = Conformance.parse(out.toString(StandardCharsets.UTF_8));
        Path token = Path.of(address.path("tokenFile").asText());

        assertThat(get(URI.create(address.path("url").asText()), Files.readString(token)))
                .isEqualTo(200);
        assertThat(token).startsWith(app.home);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(token)))
                .isEqualTo("rw-------");

        command.interrupt();
        assertThat(status).succeedsWithin(TestApp.PATIENCE).isEqualTo(0);
        assertThat(out.toString(StandardCharsets.UTF_8)).hasLineCount(1);
    }

    @Test
    void aTakenPortStopsServeButNotTheWindowWhichReusesItsOwn() throws Exception {
        var statuses = new ArrayList<Status>();
        ServerWiring window;
        try (var other = new ServerSocket(0, 1, InetAddress.ofLiteral("127.0.0.1"))) {
            String port = Integer.toString(other.getLocalPort());
            window = new ServerWiring(Map.of("PRECEDENT_HOME", app.home.toString(), "PRECEDENT_PORT", port));
            window.serveWindow(app.session(), statuses::add).close();

            assertThat(shell.refusal(3, "serve", "--port", port)).contains(port, "taken");
            assertThat(shell.refusal(2, "serve", "--port", "70000")).contains("0 to 65535");
            assertThat(statuses).singleElement().asString().contains(port, "taken");
        }

        Subscription first = window.serveWindow(app.session(), statuses::add);
        try (var _ = window.serveWindow(app.session(), statuses::add)) {
            first.close();
            var listening = (Status.Listening) statuses.getLast();

            assertThat(statuses.get(1)).isEqualTo(listening);
            assertThat(get(listening.address(), listening.token())).isEqualTo(200);
        }
    }

    @Test
    void theSettingsForAClientStartAServerThatWritesOnlyProtocol() throws Exception {
        JsonNode settings =
                Conformance.parse(shell.text("mcp", "config", "vscode")).at("/servers/precedent");
        var start = new ProcessBuilder(Stream.concat(
                                Stream.of(settings.path("command")),
                                settings.path("args").valueStream())
                        .map(JsonNode::asText)
                        .toList())
                .directory(app.repo.root().getParent().toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        start.environment()
                .putAll(Map.of(
                        "PRECEDENT_HOME",
                        settings.at("/env/PRECEDENT_HOME").asText(),
                        "PRECEDENT_MONGO_URI",
                        TestMongo.uri(),
                        "OLLAMA_HOST",
                        app.ollama.host()));
        Process server = start.start();
        try (Writer input = server.outputWriter()) {
            input.write("""
                    {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"script","version":"1"}}}
                    {"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"get_agent_knowledge","arguments":{"agentId":"theme-system-agent"}}}""");
        }

        assertThat(server.onExit()).succeedsWithin(TestApp.PATIENCE).returns(0, Process::exitValue);
        assertThat(server.inputReader().lines().map(Conformance::parse))
                .satisfiesExactly(
                        reply -> assertThat(reply.at("/result/protocolVersion").asText())
                                .isEqualTo("2025-06-18"),
                        reply -> assertThat(reply.at("/result/structuredContent/requiredDocs")
                                        .toString())
                                .contains("docs/design.md"));
    }

    private static int get(URI server, String token) throws IOException, InterruptedException {
        try (var client = HttpClient.newHttpClient()) {
            var request =
                    HttpRequest.newBuilder(server.resolve("/api/agents")).header("Authorization", "Bearer " + token);
            return client.send(request.build(), HttpResponse.BodyHandlers.discarding())
                    .statusCode();
        }
    }
}
