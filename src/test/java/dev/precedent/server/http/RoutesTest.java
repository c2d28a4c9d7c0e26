package dev.precedent.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.server.Conformance;
import dev.precedent.testing.ScriptedReply;
import dev.precedent.testing.TestApp;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoutesTest {
    private static final Map<String, Object> CENTS =
            Map.of("question", "How are prices stored?", "chosen", "As whole cents ¢");

    @AutoClose
    private final Served api;

    private final JsonNode description;
    private final Set<String> called = new TreeSet<>();

    RoutesTest(@TempDir Path scratch) {
        api = new Served(scratch);
        description = api.json("GET " + OpenApi.PATH);
    }

    @Test
    void everyDescribedRouteWorksAndAnswersAsDescribed() throws IOException {
        curate();
        rules();
        guards();
        run();
        called.addAll(List.of("GET " + OpenApi.PATH, "GET " + EventFeed.PATH));

        List<String> described = description
                .path("paths")
                .propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .map(operation -> operation.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey()))
                .toList();
        assertThat(described)
                .containsExactlyInAnyOrderElementsOf(called)
                .containsExactlyInAnyOrderElementsOf(api.server.routes());
        assertThat(Files.readString(Path.of("docs/http.md"))).contains(described);
    }

    private void curate() {
        String id = call("POST /api/decisions", "", CENTS).path("decisionId").asText();
        assertThat(call("GET /api/decisions/{id}", id.substring(0, 8))
                        .path("chosen")
                        .asText())
                .isEqualTo("As whole cents ¢");
        assertThat(call("PATCH /api/decisions/{id}", id, Map.of("reasoning", "Floats drift"))
                        .path("reasoning")
                        .asText())
                .isEqualTo("Floats drift");
        assertThat(call("PUT /api/decisions/{id}/golden", id).path("golden").asBoolean())
                .isTrue();
        assertThat(call("DELETE /api/decisions/{id}/golden", id).path("golden").asBoolean())
                .isFalse();
        assertThat(call("POST /api/decisions/{id}/outcome", id, Map.of("success", true))
                        .at("/0/outcome")
                        .asText())
                .isEqualTo("success");
        assertThat(call("DELETE /api/decisions/{id}/outcome", id)
                        .at("/0/outcome")
                        .isNull())
                .isTrue();
        assertThat(call("DELETE /api/decisions/{id}", id).path("status").asText())
                .isEqualTo("retired");
        assertThat(call("POST /api/decisions/{id}/restore", id).path("status").asText())
                .isEqualTo("active");
        assertThat(call("GET /api/recall?query=how+prices+are+stored", "")
                        .at("/follow/0/decisionId")
                        .asText())
                .isEqualTo(id);
        assertThat(call("GET /api/decisions?status=active", "")).hasSize(1);
        call("POST /api/agents/{id}/knowledge", "api-agent", Map.of("question", "Which font?", "chosen", "Inter"));
        assertThat(call("GET /api/agents/{id}/knowledge", "api-agent").findValuesAsText("chosen"))
                .contains("Inter");
        assertThat(call("GET /api/agents", "").findValuesAsText("agentId")).contains("research", "api-agent");
    }

    private void rules() {
        String id = call("POST /api/rules", "", Map.of("text", "Never use any", "files", List.of("*.ts")))
                .path("decisionId")
                .asText();
        assertThat(call("GET /api/rules?path=a.py&path=b.ts", "").findValuesAsText("decisionId"))
                .containsExactly(id);
        assertThat(call("GET /api/brief?task=Sort+it&file=b.ts", "")
                        .at("/precedents/0/decisionId")
                        .asText())
                .isEqualTo(id);
        call("PUT /api/decisions/{id}/scope", id, Map.of("files", List.of("*.py")));
        assertThat(call("GET /api/rules?path=b.ts&why=" + id, "")
                        .at("/0/reason")
                        .asText())
                .contains("leaves out b.ts");
    }

    private void guards() {
        String id = call(
                        "POST /api/rules",
                        "",
                        Map.of(
                                "text",
                                "No pixels",
                                "files",
                                List.of(TestApp.CARD),
                                "bad",
                                List.of("top: 8px;"),
                                "good",
                                List.of("top: $a;"),
                                "golden",
                                true))
                .path("decisionId")
                .asText();
        assertThat(call("GET /api/decisions/{id}/guard/proposals", id)
                        .at("/0/guard/pattern")
                        .asText())
                .isEqualTo("$NUMBERpx");
        call(
                "PUT /api/decisions/{id}/guard",
                id,
                Map.of("forbid", "$NUMBERpx", "in", "code", "unless", List.of("2px")));
        api.app.repo.write(TestApp.CARD, "a { top: 1px; }\n");
        assertThat(call("POST /api/check", "", Map.of("lines", "working-tree"))
                        .at("/violations/0/line")
                        .asInt())
                .isOne();
        assertThat(call("POST /api/decisions/{id}/guard/fine", id, Map.of("path", TestApp.CARD, "line", 1))
                        .at("/guard/unless"))
                .hasSize(2);
        assertThat(call("DELETE /api/decisions/{id}/guard", id).get("guard").isNull())
                .isTrue();
        assertThat(call("POST /api/rules/export", "").get("exported").asInt()).isOne();

        call("PUT /api/hooks/{id}", "codex");
        assertThat(call("GET /api/hooks", "").findValuesAsText("installed")).containsExactly("false", "true", "false");
        assertThat(Path.of(call("DELETE /api/hooks/{id}", "codex").get("file").asText()))
                .doesNotExist();
    }

    private void run() {
        api.app.agents.edit(TestApp.ROUNDED).edit(ScriptedReply.hangs(), ScriptedReply.hangs());
        String id = call(
                        "POST /api/runs",
                        "",
                        Map.of("task", TestApp.TASK, "files", List.of(TestApp.BUTTON), "implementer", "planned"))
                .path("runId")
                .asText();
        assertThat(call("GET /api/runs/{id}?waitSeconds=100", id).path("status").asText())
                .isEqualTo("verified");
        assertThat(call("POST /api/runs/{id}/outcome", id, Map.of("success", false, "note", "Use $radius-md"))
                        .findValuesAsText("kind"))
                .contains("person");
        assertThat(call("DELETE /api/runs/{id}/outcome", id)).isNotEmpty();
        call("POST /api/runs", "", Map.of("task", TestApp.TASK, "useMemory", false));
        assertThat(Served.problem(api.send("POST /api/runs/last/outcome", Map.of("success", true)), 409))
                .contains("still");
        assertThat(call("POST /api/runs/{id}/cancel", "last").path("status").asText())
                .isEqualTo("cancelled");
        assertThat(call("GET /api/runs", "").findValuesAsText("useMemory")).containsExactly("false", "true");
        assertThat(call("POST /api/runs/{id}/apply", id).at("/files/0").asText())
                .isEqualTo(TestApp.BUTTON);
        assertThat(api.app.repo.read(TestApp.BUTTON)).isEqualTo(TestApp.ROUNDED);
        call("POST /api/runs/{id}/undo", id);
        assertThat(api.app.repo.read(TestApp.BUTTON)).isEqualTo(TestApp.ORIGINAL);
        assertThat(call("POST /api/runs/{id}/follow-up", id, Map.of("task", TestApp.TASK))
                        .path("followUpOf")
                        .asText())
                .isEqualTo(id);
    }

    @Test
    void linksLeadThroughEveryPageAndKeepTheFilter() {
        List<String> ids = IntStream.range(0, 5)
                .mapToObj(n -> api.decide("Port " + n + "?", "Closed"))
                .toList();
        api.json("DELETE /api/decisions/" + ids.getFirst());

        var pages = new ArrayList<List<String>>();
        Optional<String> next = Optional.of("/api/decisions?status=active&limit=2");
        while (next.isPresent()) {
            HttpResponse<String> page = api.send(api.to(next.get()));
            pages.add(Conformance.parse(page.body()).findValuesAsText("decisionId"));
            next = page.headers().firstValue("Link").map(link -> link.replaceAll("<(.*)>; rel=\"next\"", "$1"));
        }

        assertThat(pages).containsExactly(List.of(ids.get(4), ids.get(3)), List.of(ids.get(2), ids.get(1)));
    }

    @Test
    void everyFailureIsAProblemThatSaysWhatToDo() {
        assertThat(problem("POST /api/decisions", Map.of("question", "Why?"), 400))
                .contains("\"chosen\" is missing");
        assertThat(problem("GET /api/decisions?limit=many", Map.of(), 400)).contains("\"limit\"");
        assertThat(problem("GET /api/decisions/nope", Map.of(), 404)).contains("nope");
        assertThat(problem("GET /api/agents/css/knowledge", Map.of(), 404)).contains("theme-system-agent");
        assertThat(problem("GET /api/nothing", Map.of(), 404)).contains(OpenApi.PATH);
        assertThat(problem("GET /api/events", Map.of(), 400)).contains("WebSocket");
        assertThat(problem("GET /api/decisions/a%2Fb%00", Map.of(), 400)).isNotBlank();
        HttpResponse<String> wrongMethod = api.send("PUT /api/runs", Map.of());
        assertThat(Served.problem(wrongMethod, 405)).contains("PUT /api/runs");
        assertThat(wrongMethod.headers().firstValue("Allow").orElseThrow()).contains("GET", "POST");

        api.app.ollama.close();
        assertThat(problem("POST /api/runs", Map.of("task", TestApp.TASK), 503)).contains("Ollama");
    }

    /// A client that is not told would send its next request into a closing connection.
    @Test
    void aConnectionThatIsClosedAfterABadRequestSaysSo() throws IOException {
        try (Socket socket = api.open(
                "GET /api/decisions/a%2Fb%00 HTTP/1.1", "Host: localhost", "Authorization: " + Served.BEARER)) {
            assertThat(new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .contains(" 400 ", "Connection: close");
        }
    }

    private String problem(String route, Map<String, ?> body, int status) {
        return Served.problem(api.send(route, body), status);
    }

    private JsonNode call(String route, String id) {
        return call(route, id, Map.of());
    }

    /// Makes a request, and holds its body, its status and its answer to the description.
    private JsonNode call(String route, String id, Map<String, ?> body) {
        String[] parts = route.split("[ ?]", -1);
        called.add(parts[0] + " " + parts[1]);
        JsonNode operation = description.path("paths").path(parts[1]).path(parts[0].toLowerCase(Locale.ROOT));
        if (!body.isEmpty()) {
            Conformance.assertFits(
                    Conformance.JSON.valueToTree(body),
                    operation.path("requestBody").findValue("schema"));
        }
        HttpResponse<String> response = api.send(route.replace("{id}", id), body);
        JsonNode promised = operation.at("/responses/" + response.statusCode());
        assertThat(promised.isObject()).as("%s gave %s", route, response.body()).isTrue();
        JsonNode answer = Conformance.parse(response.body());
        assertThat(answer.isArray()).isEqualTo(promised.findValue("items") != null);
        JsonNode shape = description.at(promised.findValue("$ref").asText().substring(1));
        (answer.isArray() ? answer.valueStream() : Stream.of(answer))
                .forEach(entry -> Conformance.assertFits(entry, shape));
        return answer;
    }
}
