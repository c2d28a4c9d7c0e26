package dev.precedent.server.mcp;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.precedent.engine.shape.Version;
import dev.precedent.server.Requests;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/// A well-formed `initialize`, read and answered with Jackson's streaming core alone.
///
/// Loading the SDK and its data binding is half of the start-up, and a client's clock runs until this answer.
/// `StdioServerTest` holds it to the one that the SDK gives.
record Greeting(Object id, String revision, String client, String clientVersion) {
    private static final JsonFactory JSON =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    /// Nothing if the line is anything else, which leaves it to the SDK.
    static Optional<Greeting> read(byte[] line) {
        Map<String, Object> values = valuesByPointer(line);
        Object id = values.get("/id");
        if (line.length <= Requests.LIMIT
                && McpSchema.JSONRPC_VERSION.equals(values.get("/jsonrpc"))
                && McpSchema.METHOD_INITIALIZE.equals(values.get("/method"))
                && (id instanceof String || id instanceof Long)
                && values.get("/params/capabilities") == JsonToken.START_OBJECT
                && values.get("/params/protocolVersion") instanceof String revision
                && values.get("/params/clientInfo/name") instanceof String client
                && values.get("/params/clientInfo/version") instanceof String version
                && !client.isBlank()
                && !version.isBlank()) {
            return Optional.of(new Greeting(id, revision, client, version));
        }
        return Optional.empty();
    }

    /// The line that answers it.
    ///
    /// @param revisions those of the protocol that the server speaks, oldest first
    String answer(List<String> revisions) {
        return """
                {"jsonrpc":"2.0","id":%s,"result":{"protocolVersion":%s,"capabilities":{"logging":{},\
                "resources":{"subscribe":false,"listChanged":false},"tools":{"listChanged":false}},\
                "serverInfo":{"name":%s,"version":%s},"instructions":%s}}""".formatted(
                        json(id),
                        json(revisions.contains(revision) ? revision : revisions.getLast()),
                        json(Service.NAME),
                        json(Version.CURRENT),
                        json(Service.INSTRUCTIONS));
    }

    /// The same greeting for the SDK, less the client's capabilities, which Precedent never calls on.
    JSONRPCRequest request() {
        return new JSONRPCRequest(
                McpSchema.JSONRPC_VERSION,
                McpSchema.METHOD_INITIALIZE,
                id,
                Map.of(
                        "protocolVersion", revision,
                        "capabilities", Map.of(),
                        "clientInfo", Map.of("name", client, "version", clientVersion)));
    }

    /// Strings and whole numbers as themselves, and the rest as their first token. Empty unless it is one JSON value.
    private static Map<String, Object> valuesByPointer(byte[] line) {
        var values = new HashMap<String, Object>();
        try (JsonParser parser = JSON.createParser(line)) {
            do {
                JsonToken token = parser.nextValue();
                if (token != null && !token.isStructEnd()) {
                    values.put(
                            parser.getParsingContext().pathAsPointer().toString(),
                            switch (token) {
                                case VALUE_STRING -> parser.getText();
                                case VALUE_NUMBER_INT -> parser.getLongValue();
                                default -> token;
                            });
                }
            } while (!parser.getParsingContext().inRoot());
            return parser.nextToken() == null ? values : Map.of();
        } catch (IOException _) {
            return Map.of();
        }
    }

    private static String json(Object value) {
        var text = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(text)) {
            json.writeObject(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
