package dev.precedent.ollama;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// What `/api/show` says of a model.
///
/// @param trainedContext the longest context that it was trained for, in tokens
/// @param cacheBytesPerToken what each token of context takes in memory
/// @param template what turns a chat into a prompt, in Go's or Jinja's syntax
/// @param parser the server's own code that reads this model's replies, or empty if the template does it all
/// @param activeShare how much of a mixture of experts works on each token
record ModelCard(
        Set<String> capabilities,
        String template,
        String parser,
        String architecture,
        long parameters,
        double activeShare,
        int trainedContext,
        long cacheBytesPerToken) {
    /// That of a usual model of 8B.
    private static final long CACHE_IF_UNKNOWN = 128 << 10;
    private static final int CONTEXT_IF_UNKNOWN = 4096;

    private static final Pattern PARSER = Pattern.compile("(?m)^PARSER (\\S+)");
    private static final Pattern TURNS = Pattern.compile("\\.(Messages|System)\\b|\\bmessages\\b");
    private static final Pattern THINKING_SWITCH = Pattern.compile("\\.Think\\b|\\benable_thinking\\b");
    private static final Set<String> ONLY_THINKS =
            Set.of("qwen3-thinking", "qwen3-vl-thinking", "olmo3-think", "lfm2-thinking");

    static ModelCard of(JsonNode shown) {
        JsonNode info = shown.path("model_info");
        String architecture = info.path("general.architecture").asText();
        Set<String> capabilities =
                shown.path("capabilities").valueStream().map(JsonNode::asText).collect(toSet());
        ToLongFunction<String> fact = key -> info.path(architecture + "." + key).asLong();
        Matcher parser = PARSER.matcher(shown.path("modelfile").asText());
        long experts = fact.applyAsLong("expert_count");
        return new ModelCard(
                capabilities,
                shown.path("template").asText(),
                parser.find() ? parser.group(1) : "",
                architecture,
                info.path("general.parameter_count").asLong(),
                experts > 0 ? (double) fact.applyAsLong("expert_used_count") / experts : 1,
                info.path(architecture + ".context_length").asInt(CONTEXT_IF_UNKNOWN),
                cacheBytesPerToken(fact));
    }

    boolean canChat() {
        return capabilities.contains("completion");
    }

    boolean thinks() {
        return capabilities.contains("thinking");
    }

    boolean callsTools() {
        return capabilities.contains("tools");
    }

    /// A base model's template has no turns: it passes a prompt on, or wraps it for filling in the middle.
    boolean isBase() {
        return !template.isEmpty()
                && parser.isEmpty()
                && !callsTools()
                && !TURNS.matcher(template).find();
    }

    /// Whether `think: false` reaches the model at all.
    boolean canStopThinking() {
        return parser.isEmpty() ? THINKING_SWITCH.matcher(template).find() : !ONLY_THINKS.contains(parser);
    }

    /// A key and a value of 16-bit numbers, for each head of each layer.
    private static long cacheBytesPerToken(ToLongFunction<String> fact) {
        long heads = Math.max(1, fact.applyAsLong("attention.head_count"));
        long width = Math.max(fact.applyAsLong("attention.key_length"), fact.applyAsLong("embedding_length") / heads);
        long bytes = 2 * 2 * width * fact.applyAsLong("attention.head_count_kv") * fact.applyAsLong("block_count");
        return bytes > 0 ? bytes : CACHE_IF_UNKNOWN;
    }
}
