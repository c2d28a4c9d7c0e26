package dev.precedent.formats.transfer;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.engine.transfer.Incoming;
import dev.precedent.formats.TextFile;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// One row of JSON Lines. The letter case of its keys does not matter, and keys that it does not know are ignored.
final class JsonRow {
    private static final int NAME_LIMIT = 1_000;

    private final Map<String, JsonNode> fields = new HashMap<>();

    private JsonRow() {}

    static JsonRow of(JsonNode node) {
        if (!node.isObject()) {
            throw PrecedentException.badInput(
                    "It is not a JSON object. Write one {\"question\": …, \"chosen\": …} on each line.");
        }
        var row = new JsonRow();
        node.properties().stream()
                .filter(field -> !field.getValue().isNull())
                .forEach(field -> row.fields.put(TextFile.fold(field.getKey().strip()), field.getValue()));
        return row;
    }

    Incoming incoming(String path, int line) {
        var statement = Statement.checked(text("question"), text("chosen"), text("reasoning"));
        Incoming.Form form = name("decisionId")
                .<Incoming.Form>map(id -> new Incoming.Copy(new DecisionId(id), false))
                .orElseGet(Incoming.Row::new);
        AgentId agent =
                name("agent").or(() -> name("routedToAgent")).map(AgentId::new).orElse(null);
        Optional<JsonRow> source = Optional.ofNullable(fields.get("source"))
                .filter(JsonNode::isObject)
                .map(JsonRow::of);
        String ref =
                name("ref").or(() -> source.flatMap(from -> from.name("ref"))).orElse(null);
        // A stage's note of its own work would turn into a rule for everybody if it lost its source.
        boolean stageNote = agent != null
                && agent.isStage()
                && source.filter(from -> from.text("kind").equals("run")).isPresent();
        var curation = new Curation(
                status(),
                isGolden(),
                false,
                Scope.checked(texts("scope")),
                Samples.checked(texts("bad"), texts("good")),
                guard(),
                name("supersededBy").map(DecisionId::new).orElse(null),
                false);
        return new Incoming(
                path,
                line,
                form,
                statement,
                new Source(
                        stageNote ? Source.Kind.RUN : Source.Kind.IMPORT,
                        ref,
                        source.map(from -> from.fields.get("line"))
                                .filter(JsonNode::isInt)
                                .map(JsonNode::intValue)
                                .orElse(null)),
                agent,
                curation);
    }

    /// Outcomes stay behind, so a decision that was offered as "avoid" must not arrive as one to follow.
    private DecisionStatus status() {
        DecisionStatus status = name("status")
                .map(word -> oneOf(DecisionStatus.class, "status", word))
                .orElse(DecisionStatus.ACTIVE);
        return status == DecisionStatus.ACTIVE && !text("avoidBecause").isEmpty() ? DecisionStatus.PROPOSED : status;
    }

    private boolean isGolden() {
        return switch (TextFile.fold(text("golden"))) {
            case "true", "yes", "1" -> true;
            case "false", "no", "0", "" -> false;
            default -> throw PrecedentException.badInput("Its \"golden\" must be true or false.");
        };
    }

    private @Nullable Guard guard() {
        JsonNode node = fields.get("guard");
        if (node == null) {
            return null;
        }
        return new Guard(
                node.path("glob").asText(),
                oneOf(Guard.Kind.class, "guard.kind", node.path("kind").asText()),
                node.path("pattern").asText(),
                oneOf(Guard.Reads.class, "guard.reads", node.path("reads").asText("lines")),
                node.hasNonNull("when")
                        ? new Guard.When(
                                node.path("when").asText(),
                                oneOf(
                                        Guard.Within.class,
                                        "guard.within",
                                        node.path("within").asText("declaration")))
                        : null,
                node.path("unless").valueStream().map(JsonNode::asText).toList(),
                node.path("fix").textValue(),
                new Guard.Making(node.path("drawn").asBoolean(), null));
    }

    private String text(String key) {
        JsonNode value = fields.get(TextFile.fold(key));
        if (value != null && value.isContainerNode()) {
            throw PrecedentException.badInput(
                    "Its \"%s\" must be a single value, not a list or an object.".formatted(key));
        }
        return value == null ? "" : value.asText().strip();
    }

    /// A list of texts, or one by itself.
    private List<String> texts(String key) {
        JsonNode value = fields.get(key);
        List<JsonNode> items = value == null
                ? List.of()
                : value.isArray() ? value.valueStream().toList() : List.of(value);
        if (!items.stream().allMatch(JsonNode::isTextual)) {
            throw PrecedentException.badInput("Its \"%s\" must be a text or a list of texts.".formatted(key));
        }
        return items.stream().map(JsonNode::asText).toList();
    }

    private Optional<String> name(String key) {
        String name = text(key);
        if (name.length() > NAME_LIMIT) {
            throw PrecedentException.badInput(
                    "Its \"%s\" may have at most %s.".formatted(key, Words.count(NAME_LIMIT, "character")));
        }
        return Optional.of(name).filter(value -> !value.isEmpty());
    }

    private static <E extends Enum<E>> E oneOf(Class<E> type, String key, String word) {
        return Words.parse(type, word)
                .orElseThrow(() -> PrecedentException.badInput("Its \"%s\" must be one of: %s."
                        .formatted(
                                key,
                                Arrays.stream(type.getEnumConstants())
                                        .map(Words::of)
                                        .collect(joining(", ")))));
    }
}
