package dev.precedent.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.model.turn.Editor;
import dev.precedent.model.turn.HookEvent;
import dev.precedent.model.turn.HookReply;
import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// What each client sends a hook, and what it takes in reply.
final class HookProtocol {
    private static final Pattern PATCHED =
            Pattern.compile("(?m)^\\*\\*\\* (?:(?:Add|Update|Delete) File|Move to): (.+)$");

    private final Editor editor;
    private final JsonNode sent;

    HookProtocol(Editor editor, JsonNode sent) {
        this.editor = editor;
        this.sent = sent;
    }

    /// Where the agent may be working, the likeliest first.
    Stream<String> folders() {
        return Stream.concat(
                        Stream.of(sent.path("cwd")),
                        sent.path("workspace_roots").valueStream())
                .map(JsonNode::asText)
                .filter(folder -> !folder.isEmpty());
    }

    /// Nothing for an event that Precedent has no use for, or that another client sent through this one's settings.
    Optional<HookEvent> event() {
        String session = text(editor == Editor.CURSOR ? "conversation_id" : "session_id");
        if (session.isEmpty() || (editor != Editor.CURSOR && sent.has("cursor_version"))) {
            return Optional.empty();
        }
        String name = text("hook_event_name");
        Optional<HookEvent.Kind> kind = switch (name) {
            case "SessionStart" ->
                Optional.of(HookEvent.Kind.FORGOT).filter(_ -> !text("source").equals("resume"));
            case "sessionStart", "preCompact" -> Optional.of(HookEvent.Kind.FORGOT);
            case "UserPromptSubmit", "beforeSubmitPrompt" -> Optional.of(HookEvent.Kind.PROMPTED);
            case "PostToolUse", "postToolUse" ->
                Optional.of(text("tool_name").equals("Read") ? HookEvent.Kind.READ : HookEvent.Kind.ACTED);
            case "Stop", "stop" -> Optional.of(HookEvent.Kind.STOPPING);
            case "SessionEnd", "sessionEnd" -> Optional.of(HookEvent.Kind.ENDED);
            default -> Optional.empty();
        };
        boolean heard = !List.of("preCompact", "beforeSubmitPrompt").contains(name)
                && sent.path("status").asText("completed").equals("completed");
        return kind.map(each -> new HookEvent(
                editor,
                each,
                session,
                text("agent_id"),
                text("prompt"),
                sent.at("/tool_input/command").asText(),
                paths(),
                heard));
    }

    /// An empty string where the client expects nothing.
    String written(HookReply reply) {
        String name = text("hook_event_name");
        ObjectNode answer = JsonNodeFactory.instance.objectNode();
        if (editor == Editor.CURSOR) {
            if (name.equals("beforeSubmitPrompt")) {
                answer.put("continue", true);
            }
            put(answer, "additional_context", reply.context());
            put(answer, "followup_message", reply.sendBack());
            return answer + "\n";
        }
        if (!reply.context().isEmpty()) {
            answer.putObject("hookSpecificOutput").put("hookEventName", name).put("additionalContext", reply.context());
        }
        if (!reply.sendBack().isEmpty()) {
            answer.put("decision", "block").put("reason", reply.sendBack());
        }
        put(answer, "systemMessage", reply.notice());
        return answer.isEmpty() ? "" : answer + "\n";
    }

    private List<String> paths() {
        JsonNode input = sent.path("tool_input");
        Stream<String> named = text("tool_name").equals("apply_patch")
                ? PATCHED.matcher(input.path("command").asText())
                        .results()
                        .map(line -> line.group(1).strip())
                : Stream.of("file_path", "notebook_path")
                        .map(field -> input.path(field).asText())
                        .filter(path -> !path.isEmpty());
        String folder = folders().findFirst().orElse("");
        return named.map(path ->
                        new File(path).isAbsolute() || folder.isEmpty() ? path : new File(folder, path).getPath())
                .toList();
    }

    private String text(String field) {
        return sent.path(field).asText("");
    }

    private static void put(ObjectNode answer, String field, String text) {
        if (!text.isEmpty()) {
            answer.put(field, text);
        }
    }
}
