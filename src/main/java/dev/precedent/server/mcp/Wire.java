package dev.precedent.server.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.ser.std.StdDelegatingSerializer;
import com.fasterxml.jackson.databind.util.StdConverter;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;

/// The protocol's JSON.
final class Wire {
    static final McpJsonMapper JSON = new JacksonMcpJsonMapper(JsonMapper.builder()
            .addModule(new SimpleModule().addSerializer(McpError.class, new StdDelegatingSerializer(new Refusal())))
            .build());

    private Wire() {}

    /// JSON-RPC wants a null id where there is none to be read, which the SDK's own record does not allow.
    static JsonNode error(JsonNode id, int code, String message) {
        ObjectNode reply = JsonNodeFactory.instance.objectNode().put("jsonrpc", McpSchema.JSONRPC_VERSION);
        reply.set("id", id.isTextual() || id.isNumber() ? id : null);
        reply.putObject("error").put("code", code).put("message", message);
        return reply;
    }

    /// The SDK's servlet refuses a request by writing out the exception, stack trace and all.
    private static final class Refusal extends StdConverter<McpError, JsonNode> {
        @Override
        public JsonNode convert(McpError refusal) {
            return error(
                    MissingNode.getInstance(),
                    refusal.getJsonRpcError().code(),
                    refusal.getJsonRpcError().message());
        }
    }
}
