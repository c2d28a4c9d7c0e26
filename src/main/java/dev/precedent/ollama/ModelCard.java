package dev.precedent.ollama;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Set;
import java.util.function.ToLongFunction;

/// What `/api/show` says of a model.
///
/// @param trainedContext the longest context that it was trained for, in tokens
/// @param cacheBytesPerToken what each token of context takes in memory
record ModelCard(
        boolean canChat,
        boolean thinks,
        boolean callsTools,
        String architecture,
        long parameters,
        int trainedContext,
        long cacheBytesPerToken) {
    /// That of a usual model of 8B.
    private static final long CACHE_IF_UNKNOWN = 128 << 10;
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
                capabilities.contains("tools"),
                architecture,
                info.path("general.parameter_count").asLong(),
                info.path(architecture + ".context_length").asInt(CONTEXT_IF_UNKNOWN),
                cacheBytesPerToken(key -> info.path(architecture + "." + key).asLong()));
    }

    /// A key and a value of 16-bit numbers, for each head of each layer.
    private static long cacheBytesPerToken(ToLongFunction<String> fact) {
        long heads = Math.max(1, fact.applyAsLong("attention.head_count"));
        long width = Math.max(fact.applyAsLong("attention.key_length"), fact.applyAsLong("embedding_length") / heads);
        long bytes = 2 * 2 * width * fact.applyAsLong("attention.head_count_kv") * fact.applyAsLong("block_count");
        return bytes > 0 ? bytes : CACHE_IF_UNKNOWN;
    }

    /// gpt-oss takes only a level of effort, and ignores `think: false`.
    boolean alwaysThinks() {
        return thinks && architecture.replace("-", "").equals("gptoss");
    }
}
