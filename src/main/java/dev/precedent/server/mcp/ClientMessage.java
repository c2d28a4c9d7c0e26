package dev.precedent.server.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.precedent.model.PrecedentException;
import dev.precedent.server.Requests;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import java.io.IOException;
import java.util.Map;

/// What a client sent over either transport, checked before the SDK sees it.
///
/// The SDK takes unreadable parameters for a fault of its own, and over HTTP it then never answers.
sealed interface ClientMessage {
    /// What each method's parameters must be readable as.
    Map<String, Class<?>> PARAMETERS = Map.of(
            McpSchema.METHOD_INITIALIZE, McpSchema.InitializeRequest.class,
            McpSchema.METHOD_TOOLS_CALL, McpSchema.CallToolRequest.class,
            McpSchema.METHOD_RESOURCES_READ, McpSchema.ReadResourceRequest.class,
            McpSchema.METHOD_LOGGING_SET_LEVEL, McpSchema.SetLevelRequest.class);

    /// A message that the SDK can handle.
    record Accepted(JSONRPCMessage message) implements ClientMessage {}

    /// Anything else, with the error that answers it.
    record Refused(JsonNode id, int code, String reason) implements ClientMessage {
        JsonNode reply() {
            return Wire.error(id, code, reason);
        }
    }

    static ClientMessage read(byte[] bytes) {
        if (bytes.length > Requests.LIMIT) {
            return new Refused(MissingNode.getInstance(), ErrorCodes.INVALID_REQUEST, Requests.TOO_LARGE);
        }
        try {
            return read(Requests.parse(bytes));
        } catch (PrecedentException e) {
            return new Refused(MissingNode.getInstance(), ErrorCodes.PARSE_ERROR, e.getMessage());
        }
    }

    private static ClientMessage read(JsonNode json) {
        JSONRPCMessage message;
        try {
            message = McpSchema.deserializeJsonRpcMessage(Wire.JSON, json.toString());
        } catch (IOException | RuntimeException _) {
            return new Refused(
                    json.path("id"),
                    ErrorCodes.INVALID_REQUEST,
                    "Send one JSON-RPC 2.0 message at a time, with the parameters that its method takes.");
        }
        if (message instanceof JSONRPCRequest request && !hasItsParameters(request)) {
            return new Refused(
                    json.path("id"),
                    ErrorCodes.INVALID_PARAMS,
                    "\"params\" must be an object with the fields that %s takes.".formatted(request.method()));
        }
        return new Accepted(message);
    }

    private static boolean hasItsParameters(JSONRPCRequest request) {
        Class<?> type = PARAMETERS.get(request.method());
        try {
            return type == null || (request.params() != null && Wire.JSON.convertValue(request.params(), type) != null);
        } catch (IllegalArgumentException _) {
            return false;
        }
    }
}
