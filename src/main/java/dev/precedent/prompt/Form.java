package dev.precedent.prompt;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.model.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/// The fields of a JSON reply: the schema that constrains the model, and the check of what it sent all the same,
/// since some servers ignore schemas.
///
/// Fields go in alphabetical order, because some servers sort them and the order changes what a model writes.
final class Form {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Map<String, ObjectNode> fields = new TreeMap<>();

    Form text(String name, int maxLength) {
        fields.put(name, string().put("maxLength", maxLength));
        return this;
    }

    Form choice(String name, List<String> options) {
        fields.put(name, oneOf(options));
        return this;
    }

    Form choices(String name, List<String> options, int most) {
        ObjectNode array =
                JSON.createObjectNode().put("type", "array").put("minItems", 1).put("maxItems", most);
        fields.put(name, array.set("items", oneOf(options)));
        return this;
    }

    String schema() {
        ObjectNode schema = JSON.createObjectNode().put("type", "object");
        schema.putObject("properties").setAll(fields);
        fields.keySet().forEach(schema.putArray("required")::add);
        return schema.toString();
    }

    /// A reply as the model should write it, for an example turn.
    static String sample(Map<String, ?> values) {
        return JSON.valueToTree(new TreeMap<>(values)).toString();
    }

    Optional<Filled> read(String reply) {
        int start = reply.indexOf('{');
        try {
            return start < 0 ? Optional.empty() : Optional.of(new Filled(JSON.readTree(reply.substring(start))));
        } catch (JsonProcessingException _) {
            return Optional.empty();
        }
    }

    private static ObjectNode string() {
        return JSON.createObjectNode().put("type", "string");
    }

    private static ObjectNode oneOf(List<String> options) {
        ObjectNode field = string();
        options.forEach(field.putArray("enum")::add);
        return field;
    }

    /// A reply's fields. What the form does not allow reads as absent.
    final class Filled {
        private final JsonNode reply;

        private Filled(JsonNode reply) {
            this.reply = reply;
        }

        /// The text on one line. One that ran into the length limit ends at its last whole sentence.
        String text(String name) {
            int limit = field(name).path("maxLength").asInt();
            // JSON can spell half a character, which no encoding can store, and control characters.
            String text = reply.path(name).asText("").replaceAll("[\\p{Cs}\\p{Cc}&&\\S]", "");
            int lastStop = text.lastIndexOf(". ", limit);
            boolean cut = text.length() >= limit;
            return Words.shorten(cut && lastStop > 0 ? text.substring(0, lastStop + 1) : text, cut ? limit - 1 : limit);
        }

        Optional<String> choice(String name) {
            return Optional.of(reply.path(name).asText("")).filter(value -> offers(field(name), value));
        }

        List<String> choices(String name) {
            return reply.path(name)
                    .valueStream()
                    .map(JsonNode::asText)
                    .filter(value -> offers(field(name).path("items"), value))
                    .distinct()
                    .limit(field(name).path("maxItems").asInt())
                    .toList();
        }

        private JsonNode field(String name) {
            return requireNonNull(fields.get(name), name);
        }

        private static boolean offers(JsonNode field, String value) {
            return field.path("enum")
                    .valueStream()
                    .anyMatch(option -> option.asText().equals(value));
        }
    }
}
