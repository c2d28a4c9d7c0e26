package dev.precedent.ollama;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Set;

/// What `/api/show` says of a model.
///
/// @param trainedContext the longest context that it was trained for, in tokens
record ModelCard(boolean canChat, boolean thinks, String architecture, int trainedContext) {
    private static final int CONTEXT_IF_UNKNOWN = 4096;

    static ModelCard of(JsonNode shown) {
        JsonNode info = shown.path("model_info");
        String architecture = info.path("general.architecture").asText();
        Set<String> capabilities =
                shown.path("capabilities").valueStream().map(JsonNode::asText).collect(toSet());
        // Servers that list no capabilities still show that an embedding model pools its output.
        boolean canChat = capabilities.isEmpty()
                ? !info.has(architecture + ".pooling_type")
                : capabilities.contains("completion");
        return new ModelCard(
                canChat,
                capabilities.contains("thinking"),
                architecture,
                info.path(architecture + ".context_length").asInt(CONTEXT_IF_UNKNOWN));
    }

    /// gpt-oss takes only a level of effort, and ignores `think: false`.
    boolean alwaysThinks() {
        return thinks && architecture.replace("-", "").equals("gptoss");
    }
}
