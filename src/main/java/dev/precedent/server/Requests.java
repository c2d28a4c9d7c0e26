package dev.precedent.server;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Reads what a client sent as a record, or refuses it with the name of the field at fault.
public final class Requests {
    /// The most bytes in one request: several times the longest decision with every character escaped.
    public static final int LIMIT = 1 << 20;

    public static final String TOO_LARGE = "A request may have at most %s.".formatted(Words.count(LIMIT, "byte"));

    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private Requests() {}

    /// One JSON value, which is a missing node if there is nothing but white space.
    public static JsonNode parse(byte[] json) {
        try {
            return MAPPER.readTree(json);
        } catch (IOException e) {
            String where = e instanceof JsonProcessingException syntax && syntax.getLocation() != null
                    ? " at " + syntax.getLocation().offsetDescription()
                    : "";
            throw PrecedentException.badInput("The request is not valid JSON%s.".formatted(where));
        }
    }

    public static <R extends Record> R fromJson(Class<R> type, JsonNode json) {
        if (!json.isObject() && !json.isMissingNode()) {
            throw PrecedentException.badInput("Send a JSON object. " + fieldsOf(type));
        }
        List<RecordComponent> fields = List.of(type.getRecordComponents());
        json.fieldNames().forEachRemaining(name -> {
            if (fields.stream().map(RecordComponent::getName).noneMatch(name::equals)) {
                throw PrecedentException.badInput(
                        "There is no field \"%s\". %s".formatted(Words.shorten(name, 60), fieldsOf(type)));
            }
        });
        fields.forEach(field -> check(field, json.path(field.getName())));
        ObjectNode values = json instanceof ObjectNode given ? given.deepCopy() : MAPPER.createObjectNode();
        fields.stream()
                .filter(field -> field.getType().isEnum() && values.hasNonNull(field.getName()))
                .forEach(field -> values.put(
                        field.getName(), values.get(field.getName()).asText().replace('-', '_')));
        return MAPPER.convertValue(values, type);
    }

    public static <R extends Record> R fromValues(Class<R> type, Map<String, Object> values) {
        return fromJson(type, MAPPER.valueToTree(values));
    }

    /// From a query string, in which numbers and booleans are text too, and a list repeats its name.
    public static <R extends Record> R fromTexts(Class<R> type, Map<String, List<String>> texts) {
        ObjectNode json = MAPPER.createObjectNode();
        texts.forEach((name, values) -> json.put(name, values.isEmpty() ? "" : values.getLast()));
        for (RecordComponent field : type.getRecordComponents()) {
            if (field.getType() == List.class && texts.containsKey(field.getName())) {
                json.set(field.getName(), MAPPER.valueToTree(texts.get(field.getName())));
            }
            String text = json.path(field.getName()).asText().toLowerCase(Locale.ROOT);
            if (field.getType() != String.class && text.matches("true|false|-?(0|[1-9]\\d{0,17})")) {
                json.set(field.getName(), parse(text.getBytes(StandardCharsets.UTF_8)));
            }
        }
        return fromJson(type, json);
    }

    public static List<String> orNone(@Nullable List<String> optional) {
        return requireNonNullElse(optional, List.of());
    }

    private static void check(RecordComponent field, JsonNode value) {
        boolean absent = value.isMissingNode() || value.isNull();
        Expected expected = Expected.of(field);
        if (absent ? !Schemas.isOptional(field) : !expected.test().test(value)) {
            throw PrecedentException.badInput("\"%s\" %s %s."
                    .formatted(field.getName(), absent ? "is missing. It must be" : "must be", expected.words()));
        }
    }

    private static String fieldsOf(Class<?> type) {
        String names = Stream.of(type.getRecordComponents())
                .map(RecordComponent::getName)
                .collect(joining(", "));
        return names.isEmpty() ? "This request takes none." : "The fields are: %s.".formatted(names);
    }

    private record Expected(String words, Predicate<JsonNode> test) {
        static Expected of(RecordComponent field) {
            if (field.getType().isEnum()) {
                List<String> words = Schemas.words(field.getType());
                return new Expected(
                        "one of " + String.join(", ", words),
                        value -> words.contains(value.asText().toLowerCase(Locale.ROOT)));
            }
            AtLeast least = field.getAnnotation(AtLeast.class);
            if (least != null) {
                return new Expected(
                        "a whole number from %d up".formatted(least.value()),
                        value -> value.canConvertToExactIntegral()
                                && value.canConvertToInt()
                                && value.asInt() >= least.value());
            }
            return switch (field.getType().getSimpleName()) {
                case "String" -> new Expected("a string", JsonNode::isTextual);
                case "boolean", "Boolean" -> new Expected("true or false", JsonNode::isBoolean);
                case "List" ->
                    new Expected(
                            "an array of strings",
                            value -> value.isArray() && value.valueStream().allMatch(JsonNode::isTextual));
                default -> throw new IllegalArgumentException("Not part of a request: " + field);
            };
        }
    }
}
