package dev.precedent.testing;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.testing.ScriptedOllama.Chat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.TreeMap;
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
    private final Queue<ScriptedReply> plans = new ConcurrentLinkedQueue<>();
    private final Queue<ScriptedReply> turns = new ConcurrentLinkedQueue<>();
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

    /// Implement's next plan. When there are none left, it edits the first file on offer.
    ///
    /// @param steps each as its action, its file or `#symbol`, and what else it needs, with ` | ` between them
    public ScriptedAgents plan(String... steps) {
        plans.add(planOf(
                Stream.of(steps).map(step -> step(step.split(" \\| ", -1))).toList()));
        return this;
    }

    /// The tool loop's next replies. When there are none left, it calls `finish`.
    public ScriptedAgents turns(ScriptedReply... replies) {
        turns.addAll(List.of(replies));
        return this;
    }

    public static Map<String, String> step(String... words) {
        String last = words.length > 2 ? words[2] : "";
        var step = new TreeMap<>(Map.of("action", words[0]));
        switch (words[0]) {
            case "nothing" -> step.put("why", words[1]);
            case "search" -> step.put("text", words[1]);
            default -> step.put(words[1].startsWith("#") ? "symbol" : "file", words[1].replaceFirst("^#", ""));
        }
        switch (words[0]) {
            case "edit", "create" -> step.put("how", last);
            case "move", "rename" -> step.put("to", last);
            default -> {}
        }
        return step;
    }

    public static ScriptedReply planOf(List<Map<String, String>> steps) {
        return ScriptedReply.text(
                new ObjectMapper().valueToTree(Map.of("steps", steps)).toString());
    }

    /// What a plan's schema offers for a field of the steps with this action; empty if it has no such step.
    public static List<String> offered(Chat plan, String action, String field) {
        return plan.format()
                .findPath("anyOf")
                .valueStream()
                .map(step -> step.path("properties"))
                .filter(step ->
                        step.path("action").path("enum").path(0).asText().equals(action) && step.has(field))
                .flatMap(step -> step.path(field).has("enum")
                        ? step.path(field).path("enum").valueStream().map(JsonNode::asText)
                        : Stream.of(""))
                .toList();
    }

    /// What goes into a form's field from now on: `kind`, `chosen`, `follows`, `quote`, `meant`, `right`.
    public ScriptedAgents fill(String field, String... values) {
        fields.put(field, List.of(values));
        return this;
    }

    public static boolean isEdit(Chat chat) {
        return chat.messages().getFirst().content().contains("in one code block");
    }

    @Override
    public ScriptedReply apply(Chat chat) {
        if (isEdit(chat)) {
            return requireNonNullElse(edits.poll(), ScriptedReply.text("I would rather not."));
        }
        if (chat.body().has("tools") && !chat.body().get("tools").isEmpty()) {
            return requireNonNullElse(turns.poll(), ScriptedReply.call("finish", "summary", "Done."));
        }
        if (chat.asksFor("steps")) {
            return Objects.requireNonNullElseGet(
                    plans.poll(),
                    () -> planOf(
                            List.of(step("edit", offered(chat, "edit", "file").getFirst()))));
        }
        if (!chat.format().has("properties")) {
            return ScriptedReply.text(PROSE);
        }
        ObjectNode reply = JsonNodeFactory.instance.objectNode();
        chat.format().get("properties").properties().forEach(field -> {
            JsonNode options = field.getValue().findPath("enum");
            List<String> values =
                    fields.getOrDefault(field.getKey(), List.of(options.path(0).asText("")));
            if (field.getValue().has("items")) {
                values.forEach(reply.putArray(field.getKey())::add);
            } else {
                reply.put(field.getKey(), values.getFirst());
            }
        });
        return ScriptedReply.text(reply.toString());
    }
}
