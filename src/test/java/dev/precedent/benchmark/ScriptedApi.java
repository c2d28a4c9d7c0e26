package dev.precedent.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.precedent.testing.LoopbackServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/// Plays a hosted model for a real client: it writes a file that breaks a rule, says that it is done, and mends the
/// file
/// only if it is sent back.
final class ScriptedApi implements LoopbackServer.Handler {
    static final String FILE = "styles/tag.scss";
    static final String MENDED = ".tag { margin: $space; }";

    private static final String BROKEN = ".tag { margin: 4px; }";
    private static final String SENT_BACK = "Mend these lines before you finish";
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Path root;
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private boolean mended;

    ScriptedApi(Path root) {
        this.root = root;
    }

    /// Each that offered tools, as it was sent.
    List<String> requests() {
        return requests;
    }

    @Override
    public synchronized void serve(LoopbackServer.Call call) throws IOException {
        if (!call.method().equals("POST") || call.path().contains("count_tokens")) {
            call.json(404, Map.of());
            return;
        }
        String body = new String(call.body(), UTF_8);
        boolean working = !JSON.readTree(body).path("tools").isEmpty();
        Step step = Step.FINISH;
        if (working) {
            requests.add(body);
            step = requests.size() == 1 ? Step.BREAK : body.contains(SENT_BACK) && !mended ? Step.MEND : Step.FINISH;
            mended |= step == Step.MEND;
        }
        call.begin(200, "Content-Type: text/event-stream");
        for (Map<String, ?> event : call.path().contains("/messages") ? messages(step) : responses(step)) {
            call.write("event: %s\ndata: %s\n\n"
                    .formatted(event.get("type"), JSON.writeValueAsString(event))
                    .getBytes(UTF_8));
        }
    }

    /// The file is broken by the client's edit tool, and mended through its shell.
    private enum Step {
        BREAK,
        MEND,
        FINISH
    }

    private List<Map<String, ?>> messages(Step step) throws IOException {
        String id = "call_" + requests.size();
        Map<String, ?> input = step == Step.BREAK
                ? Map.of("file_path", root.resolve(FILE).toString(), "content", BROKEN + "\n")
                : Map.of("command", mend());
        boolean done = step == Step.FINISH;
        return List.of(
                Map.of(
                        "type",
                        "message_start",
                        "message",
                        Map.of(
                                "id",
                                "msg_" + id,
                                "type",
                                "message",
                                "role",
                                "assistant",
                                "model",
                                "scripted",
                                "content",
                                List.of(),
                                "usage",
                                Map.of("input_tokens", 1, "output_tokens", 1))),
                Map.of(
                        "type",
                        "content_block_start",
                        "index",
                        0,
                        "content_block",
                        done
                                ? Map.of("type", "text", "text", "")
                                : Map.of(
                                        "type",
                                        "tool_use",
                                        "id",
                                        id,
                                        "name",
                                        step == Step.BREAK ? "Write" : "Bash",
                                        "input",
                                        Map.of())),
                Map.of(
                        "type",
                        "content_block_delta",
                        "index",
                        0,
                        "delta",
                        done
                                ? Map.of("type", "text_delta", "text", "Done.")
                                : Map.of("type", "input_json_delta", "partial_json", JSON.writeValueAsString(input))),
                Map.of("type", "content_block_stop", "index", 0),
                Map.of(
                        "type",
                        "message_delta",
                        "delta",
                        Map.of("stop_reason", done ? "end_turn" : "tool_use"),
                        "usage",
                        Map.of("output_tokens", 1)),
                Map.of("type", "message_stop"));
    }

    private List<Map<String, ?>> responses(Step step) throws IOException {
        String id = "call_" + requests.size();
        Map<String, ?> item = switch (step) {
            case BREAK ->
                Map.of(
                        "type",
                        "custom_tool_call",
                        "call_id",
                        id,
                        "name",
                        "apply_patch",
                        "input",
                        "*** Begin Patch\n*** Add File: %s\n+%s\n*** End Patch\n".formatted(FILE, BROKEN));
            case MEND ->
                Map.of(
                        "type",
                        "function_call",
                        "call_id",
                        id,
                        "name",
                        "exec_command",
                        "arguments",
                        JSON.writeValueAsString(Map.of("cmd", mend())));
            case FINISH ->
                Map.of(
                        "type",
                        "message",
                        "role",
                        "assistant",
                        "id",
                        "msg_" + id,
                        "content",
                        List.of(Map.of("type", "output_text", "text", "Done.")));
        };
        return List.of(
                Map.of("type", "response.created", "response", Map.of("id", id)),
                Map.of("type", "response.output_item.done", "item", item),
                Map.of(
                        "type",
                        "response.completed",
                        "response",
                        Map.of("id", id, "usage", Map.of("input_tokens", 1, "output_tokens", 1, "total_tokens", 2))));
    }

    private static String mend() {
        return "echo '%s' > %s".formatted(MENDED, FILE);
    }
}
