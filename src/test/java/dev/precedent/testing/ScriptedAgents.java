package dev.precedent.testing;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.testing.ScriptedOllama.Chat;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.stream.Stream;

/// Plays every agent of a run on a [ScriptedOllama]: it fills each JSON form in a plain way, taking the first of any
/// choice, and answers Implement from a queue. A test scripts only what it is about.
public final class ScriptedAgents implements Function<Chat, ScriptedReply> {
    public static final String ADVICE = "Take the value from the shared design tokens.";
    public static final String PROSE = "The button's look is set in styles/button.scss.";

    private final Queue<ScriptedReply> edits = new ConcurrentLinkedQueue<>();
    private final Queue<ScriptedReply> revisions = new ConcurrentLinkedQueue<>();
    private final Map<String, List<String>> fields = new ConcurrentHashMap<>(Map.of(
            "chosen", List.of(ADVICE),
            "reasoning", List.of("It keeps the look consistent."),
            "quote", List.of(""),
            "name", List.of("Shared tokens"),
            "description", List.of("Values come from the shared tokens.")));

    /// Implement's next replies, each a file's whole new text. When there are none left, it holds no code.
    public ScriptedAgents edit(String... files) {
        Stream.of(files).forEach(text -> edits.add(ScriptedReply.text("````\n" + text.stripTrailing() + "\n````")));
        return this;
    }

    /// Implement's next replies as they are, such as faults.
    public ScriptedAgents edit(ScriptedReply... replies) {
        edits.addAll(List.of(replies));
        return this;
    }

    /// What Implement makes of some lines at its next second look. Without one, it finds no way to correct them.
    public ScriptedAgents revise(String lines) {
        revisions.add(ScriptedReply.text("```\n" + lines + "\n```"));
        return this;
    }

    /// What goes into a form's field from now on: `experts`, `files`, `needs`, `chosen`, `follows`, `quote`, `path`.
    public ScriptedAgents fill(String field, String... values) {
        fields.put(field, List.of(values));
        return this;
    }

    public static boolean isEdit(Chat chat) {
        return chat.messages().getFirst().content().contains("in one code block") && !isRevision(chat);
    }

    public static boolean isRevision(Chat chat) {
        return chat.messages().getFirst().content().startsWith("You correct lines");
    }

    @Override
    public ScriptedReply apply(Chat chat) {
        if (isEdit(chat)) {
            return requireNonNullElse(edits.poll(), ScriptedReply.text("I would rather not."));
        }
        if (isRevision(chat)) {
            return requireNonNullElse(revisions.poll(), ScriptedReply.text("They are fine."));
        }
        if (!chat.format().has("properties")) {
            return ScriptedReply.text(PROSE);
        }
        ObjectNode reply = JsonNodeFactory.instance.objectNode();
        chat.format().get("properties").properties().forEach(field -> {
            JsonNode options = field.getValue().findPath("enum");
            List<String> values = fields.getOrDefault(field.getKey(), List.of(fallback(field.getKey(), options)));
            if (field.getValue().has("items")) {
                values.forEach(reply.putArray(field.getKey())::add);
            } else {
                reply.put(field.getKey(), values.getFirst());
            }
        });
        return ScriptedReply.text(reply.toString());
    }

    private static String fallback(String field, JsonNode options) {
        return field.equals("experts") ? "theme-system-agent" : options.path(0).asText("");
    }
}
