package dev.precedent.ollama;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import dev.precedent.model.chat.Message;
import dev.precedent.model.chat.ToolCall;
import dev.precedent.model.chat.ToolSpec;

/// Messages and tools, as LangChain4j has them.
final class ChatParts {
    private ChatParts() {}

    static ChatMessage message(Message message) {
        return switch (message.role()) {
            case SYSTEM -> SystemMessage.from(message.text());
            case USER -> UserMessage.from(message.text());
            case ASSISTANT ->
                AiMessage.from(
                        message.text(),
                        message.calls().stream().map(ChatParts::call).toList());
            case TOOL ->
                ToolExecutionResultMessage.from(
                        null, message.sections().getFirst().name(), message.text());
        };
    }

    static ToolSpecification tool(ToolSpec tool) {
        var schema = JsonObjectSchema.builder();
        for (ToolSpec.Parameter parameter : tool.parameters()) {
            switch (parameter.type()) {
                case STRING -> schema.addStringProperty(parameter.name(), parameter.description());
                case INTEGER -> schema.addIntegerProperty(parameter.name(), parameter.description());
                case BOOLEAN -> schema.addBooleanProperty(parameter.name(), parameter.description());
            }
        }
        schema.required(tool.parameters().stream()
                .filter(ToolSpec.Parameter::required)
                .map(ToolSpec.Parameter::name)
                .toList());
        return ToolSpecification.builder()
                .name(tool.name())
                .description(tool.description())
                .parameters(schema.build())
                .build();
    }

    private static ToolExecutionRequest call(ToolCall call) {
        return ToolExecutionRequest.builder()
                .name(call.name())
                .arguments(call.arguments())
                .build();
    }
}
