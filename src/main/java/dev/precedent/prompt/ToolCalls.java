package dev.precedent.prompt;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.precedent.model.Words;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.chat.ToolCall;
import dev.precedent.model.chat.ToolSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/// Reads the calls in a reply, and their arguments.
public final class ToolCalls {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern WRAPPING =
            Pattern.compile("(?m)^\\s*(</?(tool_call|tools)>|```\\w*\\s*$)|</(tool_call|tools)>\\s*$");
    private static final Pattern ATTEMPTED =
            Pattern.compile("<tool_call>|<function=|\\[TOOL_CALLS]|\"(arguments|parameters)\"\\s*:");

    private ToolCalls() {}

    /// Its native calls. Some models, such as Qwen2.5-Coder, write theirs as JSON where the server does not look for
    /// them, so a reply that is nothing but such JSON counts too.
    public static List<ToolCall> in(Reply reply) {
        if (!reply.calls().isEmpty()) {
            return reply.calls();
        }
        try (MappingIterator<JsonNode> values = JSON.readerFor(JsonNode.class)
                .readValues(WRAPPING.matcher(reply.answer()).replaceAll(""))) {
            List<JsonNode> calls = values.readAll();
            return calls.stream().allMatch(call -> call.path("name").isTextual())
                    ? calls.stream()
                            .map(call -> new ToolCall(
                                    call.path("name").asText(),
                                    object(call.path(call.has("parameters") ? "parameters" : "arguments")
                                                    .toString())
                                            .toString()))
                            .toList()
                    : List.of();
        } catch (Exception _) {
            return List.of();
        }
    }

    /// Whether a reply with no calls tried to make one, and so does not mean that the model is done.
    public static boolean attemptedIn(Reply reply) {
        return ATTEMPTED.matcher(reply.answer()).find();
    }

    /// The call's arguments as text, by name. Models send numbers and flags as strings too, and those count.
    public static Parsed<Map<String, String>> arguments(ToolCall call, ToolSpec tool) {
        JsonNode given = object(call.arguments());
        var arguments = new HashMap<String, String>();
        for (ToolSpec.Parameter parameter : tool.parameters()) {
            JsonNode value = given.path(parameter.name());
            if (value.isMissingNode() || value.isNull()) {
                if (parameter.required()) {
                    return new Parsed.Unusable<>("%s needs %s".formatted(tool.name(), parameter.name()));
                }
            } else if (fits(value, parameter.type())) {
                arguments.put(parameter.name(), value.asText().replace("\r\n", "\n"));
            } else {
                return new Parsed.Unusable<>(
                        "%s must be of type %s".formatted(parameter.name(), Words.of(parameter.type())));
            }
        }
        return new Parsed.Usable<>(arguments);
    }

    private static boolean fits(JsonNode value, ToolSpec.Type type) {
        return value.isValueNode()
                && switch (type) {
                    // JSON can spell half a character, which no file can hold.
                    case STRING ->
                        value.asText().codePoints().noneMatch(point -> Character.getType(point) == Character.SURROGATE);
                    case INTEGER -> value.asText().matches("\\d{1,9}");
                    case BOOLEAN -> value.asText().matches("(?i)true|false");
                };
    }

    private static JsonNode object(String json) {
        try {
            JsonNode value = JSON.readTree(json);
            JsonNode object = value.isTextual() ? JSON.readTree(value.asText()) : value;
            return object.isObject() ? object : JSON.createObjectNode();
        } catch (JsonProcessingException _) {
            return JSON.createObjectNode();
        }
    }
}
