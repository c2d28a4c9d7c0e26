package dev.precedent.server;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.precedent.model.Id;
import dev.precedent.model.Words;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Describes records as JSON Schema, so that what is promised cannot drift from what is read and written.
///
/// @param omitted the fields of each record that are not written
public record Schemas(Map<Class<?>, Set<String>> omitted) {
    public static final Schemas WHOLE = new Schemas(Map.of());

    /// What [Requests] reads: a nullable field is optional, and no other field is allowed.
    public static Map<String, Object> ofRequest(Class<? extends Record> type) {
        Map<String, Object> schema = WHOLE.object(type, false);
        schema.put("additionalProperties", false);
        return schema;
    }

    /// What is written. It allows other fields, because later releases add some.
    public Map<String, Object> ofAnswer(Class<? extends Record> type) {
        return object(type, true);
    }

    public static Map<String, Object> ofRequest(RecordComponent field) {
        return WHOLE.of(field, false);
    }

    public static boolean isOptional(RecordComponent field) {
        return field.getAnnotatedType().isAnnotationPresent(Nullable.class);
    }

    private Map<String, Object> object(Class<?> type, boolean written) {
        var properties = new LinkedHashMap<String, Object>();

        fields(type).forEach(field -> properties.put(field.getName(), of(field, written)));
        Map<String, Object> schema = typed("object", "properties", properties);
        schema.put(
                "required",
                fields(type)
                        .filter(field -> !isOptional(field))
                        .map(RecordComponent::getName)
                        .toList());
        return schema;
    }

    private Map<String, Object> of(RecordComponent field, boolean written) {
        Map<String, Object> schema = of(field.getGenericType(), written);
        if (written && isOptional(field)) {
            return Map.of("anyOf", List.of(schema, typed("null")));
        }
        Optional.ofNullable(field.getAnnotation(AtLeast.class))
                .ifPresent(least -> schema.put("minimum", least.value()));
        Optional.ofNullable(field.getAnnotation(FieldDescription.class))
                .ifPresent(means -> schema.put("description", means.value()));
        return schema;
    }

    private Stream<RecordComponent> fields(Class<?> type) {
        return Stream.of(type.getRecordComponents())
                .filter(field -> !omitted.getOrDefault(type, Set.of()).contains(field.getName()))
                .flatMap(field -> field.getAccessor().isAnnotationPresent(JsonUnwrapped.class)
                        ? fields(field.getType())
                        : Stream.of(field));
    }

    private Map<String, Object> of(Type type, boolean written) {
        return switch (type) {
            case ParameterizedType list
            when list.getRawType() == List.class ->
                typed("array", "items", of(list.getActualTypeArguments()[0], written));
            case Class<?> id when Id.class.isAssignableFrom(id) -> typed("string");
            case Class<?> shape when shape.isRecord() -> object(shape, written);
            case Class<?> choice when choice.isEnum() -> typed("string", "enum", words(choice));
            case Class<?> time when time == Instant.class -> typed("string", "format", "date-time");
            case Class<?> plain -> typed(jsonType(plain));
            default -> throw new IllegalArgumentException("Not part of a shape: " + type);
        };
    }

    static List<String> words(Class<?> choice) {
        return Stream.of(choice.getEnumConstants())
                .map(constant -> Words.of((Enum<?>) constant))
                .toList();
    }

    private static String jsonType(Class<?> plain) {
        return switch (plain.getSimpleName()) {
            case "String" -> "string";
            case "boolean", "Boolean" -> "boolean";
            case "int", "Integer", "long" -> "integer";
            case "double" -> "number";
            default -> throw new IllegalArgumentException("Not part of a shape: " + plain);
        };
    }

    private static Map<String, Object> typed(String type) {
        return new LinkedHashMap<>(Map.of("type", type));
    }

    private static Map<String, Object> typed(String type, String keyword, Object value) {
        Map<String, Object> schema = typed(type);
        schema.put(keyword, value);
        return schema;
    }
}
