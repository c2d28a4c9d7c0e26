package dev.precedent.server.mcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.app.PrecedentApp;
import dev.precedent.engine.api.Precedent;
import dev.precedent.server.Requests;
import dev.precedent.testing.TestMongo;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// The protocol, in a folder that is no repository, where no service ever starts.
class StdioServerTest {
    @AutoClose
    private final Precedent precedent;

    @AutoClose
    private final Editor editor;

    StdioServerTest(@TempDir Path scratch) throws IOException {
        precedent = new PrecedentApp(TestMongo.folders(scratch.resolve("home")), Map.of("PATH", System.getenv("PATH")));
        editor = new Editor(precedent, scratch);
    }

    @Test
    void outsideARepositoryEachCallSaysSoAndTheServerLives() {
        editor.initialize();

        assertThat(editor.refusal("brief", Map.of("task", "Fix the cart"))).contains("repository");
        assertThat(editor.tools()).hasSize(10);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            not json                                        | -32700 | null
            {"jsonrpc": "2.0", "id": 70, "method": "ping"   | -32700 | null
            []                                              | -32600 | null
            null                                            | -32600 | null
            {"jsonrpc": "2.0", "id": 70}                    | -32600 | 70
            {"jsonrpc": "2.0", "id": {}, "method": "ping"}  | -32600 | null
            {"jsonrpc": "2.0", "id": 70, "method": "dance"} | -32601 | 70
            {"jsonrpc": "2.0", "id": 70, "method": "tools/call"} | -32602 | 70
            {"jsonrpc": "2.0", "id": 70, "method": "tools/call", "params": {"name": "recall", "arguments": "x"}} | -32602 | 70
            """)
    void aBadLineGetsOneErrorAndTheNextIsAnswered(String line, int code, String id) throws IOException {
        editor.initialize().write(line);
        editor.write("\r");

        assertThat(editor.ask("ping", Map.of()).has("result")).isTrue();
        editor.close();
        assertThat(editor.heard)
                .filteredOn(message -> message.has("error"))
                .extracting(
                        message -> message.at("/error/code").asInt(),
                        message -> message.path("id").toString())
                .containsExactly(tuple(code, id));
    }

    @ParameterizedTest
    @CsvSource({"2024-11-05, 0", "2025-06-18, '\"é\\n\"'", "2025-11-25, 12345678901", "2099-01-01, 7"})
    void theEarlyAnswerToInitializeIsTheOneThatTheSdkGives(String revision, String id) throws IOException {
        String line = greeting(revision, id);
        assertThat(Greeting.read(line.getBytes(StandardCharsets.UTF_8))).isPresent();

        editor.write(line);
        // Only the first is answered early.
        editor.write(line);
        editor.close();

        assertThat(editor.heard).hasSize(2).containsOnly(editor.heard.getLast());
        assertThat(editor.heard.getFirst().has("result")).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "initialize" | "ping"
            "2.0"        | "1.0"
            "id": 1,     | ''
            "id": 1      | "id": 99999999999999999999
            "editor"     | ["editor"]
            "1"}}}       | "1"}}
            "1"}}}       | "1"}}} {}
            """)
    void onlyAWholeGreetingIsAnsweredEarly(String part, String spoiled) {
        String line = greeting("2025-11-25", "1").replace(part, spoiled);

        assertThat(Greeting.read(line.getBytes(StandardCharsets.UTF_8))).isEmpty();
    }

    private static String greeting(String revision, String id) {
        return """
                {"jsonrpc": "2.0", "id": %s, "method": "initialize", "params": {"protocolVersion": "%s", \
                "capabilities": {"roots": {"listChanged": true}}, "clientInfo": {"name": "editor", "version": "1"}}}\
                """.formatted(id, revision);
    }

    @Test
    void aLinePastTheLimitIsRefusedWhole() {
        editor.initialize().send("ping", Map.of("padding", "x".repeat(Requests.LIMIT)));
        editor.ask("ping", Map.of());

        assertThat(editor.heard).hasSize(3);
        assertThat(editor.heard.get(1).at("/error/message").asText()).isEqualTo(Requests.TOO_LARGE);
    }

    @Test
    void aRefusedInitializeDoesNotBeginTheSession() {
        JsonNode refused = editor.ask("initialize", Map.of("clientInfo", "me"));

        assertThat(refused.at("/error/code").asInt()).isEqualTo(-32602);
        assertThat(editor.ask("tools/list", Map.of()).at("/error/message").asText())
                .contains("initialize");
        assertThat(editor.initialize().tools()).hasSize(10);
    }

    @Test
    void beforeInitializeOnlyAPingIsServed() {
        JsonNode early = editor.ask("tools/list", Map.of());

        assertThat(early.at("/error/message").asText()).contains("initialize");
        assertThat(editor.ask("ping", Map.of()).has("result")).isTrue();
        assertThat(editor.initialize().tools()).hasSize(10);
    }
}
