package dev.precedent.cli;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.model.Words;
import dev.precedent.model.turn.Editor;
import dev.precedent.testing.TestRepo;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;

/// One session of a client, which sends the events under `hooks` with the test's values in them. Those of Claude Code
/// and Codex were recorded from the real clients, but for `read`; Cursor's follow its documentation.
record TestAgent(TestShell shell, Editor editor, String session) {
    JsonNode starts(String source) {
        return send("start", Map.of("source", source));
    }

    JsonNode isAsked(String prompt) {
        return send("prompt", Map.of("prompt", prompt));
    }

    JsonNode reads(String path) {
        return send("read", Map.of("path", path));
    }

    JsonNode writes(String path, String text) {
        new TestRepo(shell.folder()).write(path, text);
        return send("edit", Map.of("path", path));
    }

    JsonNode ranACommand() {
        return send("shell", Map.of());
    }

    JsonNode ran(String command) {
        var event = (ObjectNode) Printed.parse(event("shell", Map.of()));
        event.withObjectProperty("tool_input").put("command", command);
        return send(event.toString());
    }

    void isClosed() {
        send(event("stop", Map.of()).replace("\"Stop\"", "\"SessionEnd\""));
    }

    JsonNode stops() {
        return send("stop", Map.of());
    }

    /// What the agent is told in passing, whichever client it is.
    static String context(JsonNode reply) {
        return reply.at("/hookSpecificOutput/additionalContext")
                .asText(reply.path("additional_context").asText());
    }

    /// Why it may not stop, likewise.
    static String sentBack(JsonNode reply) {
        return reply.path("decision").asText().equals("block")
                ? reply.path("reason").asText()
                : reply.path("followup_message").asText();
    }

    String event(String name, Map<String, String> values) {
        try (InputStream recorded = TestAgent.class.getResourceAsStream("/hooks/" + Words.of(editor) + ".json")) {
            String event = new ObjectMapper()
                    .readTree(recorded)
                    .required(name)
                    .toString()
                    .replace("{root}", shell.folder().toString())
                    .replace("{session}", session);
            for (var value : values.entrySet()) {
                event = event.replace(
                        "{" + value.getKey() + "}",
                        new String(JsonStringEncoder.getInstance().quoteAsString(value.getValue())));
            }
            return event;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private JsonNode send(String name, Map<String, String> values) {
        return send(event(name, values));
    }

    private JsonNode send(String event) {
        String reply = shell.typing(event).text("hook", Words.of(editor));
        return reply.isEmpty() ? MissingNode.getInstance() : Printed.parse(reply);
    }
}
