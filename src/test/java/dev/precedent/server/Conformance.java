package dev.precedent.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/// Holds JSON to a published schema, with a validator that is not ours.
public final class Conformance {
    public static final ObjectMapper JSON = new ObjectMapper();

    private Conformance() {}

    public static JsonNode parse(String json) {
        return Requests.parse(json.getBytes(StandardCharsets.UTF_8));
    }

    /// Stricter than the schema: a field at the top that it does not name fails too.
    public static void assertFits(JsonNode value, JsonNode schema) {
        Map<String, Object> closed = JSON.convertValue(schema, new TypeReference<>() {});
        closed.put("additionalProperties", false);
        JsonSchemaValidator validator = McpJsonDefaults.getSchemaValidator();
        assertThat(validator.validateSchema(closed).errorMessage()).isNull();
        assertThat(validator.validate(closed, value).errorMessage()).isNull();
    }
}
