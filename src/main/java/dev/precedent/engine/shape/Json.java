package dev.precedent.engine.shape;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.precedent.model.Id;
import dev.precedent.model.Words;
import java.io.IOException;
import java.time.Instant;
import java.util.HexFormat;
import java.util.function.Function;
import java.util.regex.Pattern;

/// Writes shapes: ids as their bare values, enums as [Words] spells them, and times in ISO 8601.
public final class Json {
    /// JSON allows these raw, but terminals obey them and some readers end a line at them.
    private static final Pattern CONTROLS = Pattern.compile("[\\x7F-\\x9F\\x{2028}-\\x{202E}\\x{2066}-\\x{2069}]");

    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .addModule(new SimpleModule()
                    .addSerializer(Id.class, asString(Id::value))
                    .addSerializer(Enum.class, asString(Words::of))
                    .addSerializer(Instant.class, asString(Instant::toString)))
            .build();

    private Json() {}

    /// A shape, or a list or map of shapes, on one line.
    public static String write(Object shape) {
        return write(MAPPER.writer(), shape);
    }

    /// A mapper that writes as this class does, for the caller to configure further.
    public static ObjectMapper newMapper() {
        return MAPPER.copy();
    }

    /// The same, laid out for a person to read and edit.
    public static String writeIndented(Object shape) {
        var layout = new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        return write(MAPPER.writer(layout), shape);
    }

    private static String write(ObjectWriter writer, Object shape) {
        try {
            return escapeControls(writer.writeValueAsString(shape));
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("Not a shape: " + shape.getClass(), e);
        }
    }

    /// The same JSON, safe to show in a terminal.
    public static String escapeControls(String json) {
        return CONTROLS.matcher(json)
                .replaceAll(control ->
                        "\\\\u" + HexFormat.of().toHexDigits(control.group().charAt(0)));
    }

    private static <T> JsonSerializer<T> asString(Function<T, String> spelling) {
        return new JsonSerializer<>() {
            @Override
            public void serialize(T value, JsonGenerator json, SerializerProvider provider) throws IOException {
                json.writeString(spelling.apply(value));
            }
        };
    }
}
