package dev.precedent.prompt;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.model.Words;
import java.util.HashMap;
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
    private final Map<String, List<Form>> kinds = new HashMap<>();

    Form text(String name, int maxLength) {
        fields.put(name, string().put("maxLength", maxLength));
        return this;
    }

    Form choice(String name, List<String> options) {
        fields.put(name, oneOf(options));
        return this;
    }

    Form choices(String name, List<String> options, int most) {
        return list(name, oneOf(options), most);
    }

    /// A list whose every item fills one of these forms.
    Form forms(String name, List<Form> options, int most) {
        ObjectNode item = JSON.createObjectNode();
        options.stream().map(Form::object).forEach(item.putArray("anyOf")::add);
        kinds.put(name, options);
        return list(name, item, most);
    }

    String schema() {
        return object().toString();
    }

    private Form list(String name, ObjectNode item, int most) {
        ObjectNode array =
                JSON.createObjectNode().put("type", "array").put("minItems", 1).put("maxItems", most);
        fields.put(name, array.set("items", item));
        return this;
    }

    private ObjectNode object() {
        ObjectNode schema = JSON.createObjectNode().put("type", "object");
        schema.putObject("properties").setAll(fields);
        fields.keySet().forEach(schema.putArray("required")::add);
        return schema;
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

        /// A name or a path as it was written, or an empty string if this form has no such field.
        String exact(String name) {
            return fields.containsKey(name)
                    ? reply.path(name).asText("").replaceAll("\\p{Cs}", "").strip()
                    : "";
        }

        /// Each item with the form that it fills; none at all if any fills no form.
        List<Filled> forms(String name) {
            List<Filled> items = reply.path(name)
                    .valueStream()
                    .flatMap(item -> requireNonNull(kinds.get(name)).stream()
                            .map(form -> form.new Filled(item))
                            .filter(Filled::isWhole)
                            .limit(1))
                    .toList();
            return items.size() == reply.path(name).size() ? items : List.of();
        }

        private boolean isWhole() {
            return reply.properties().stream()
                            .allMatch(given -> fields.containsKey(given.getKey())
                                    || given.getValue().asText("").isEmpty())
                    && fields.keySet().stream()
                            .allMatch(name -> field(name).has("enum")
                                    ? choice(name).isPresent()
                                    : reply.path(name).isTextual());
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
