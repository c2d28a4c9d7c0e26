package dev.precedent.model.chat;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/// One request to the model.
///
/// @param schema a JSON schema that constrains the reply, or null for free text
/// @param leftOut what the budget had no room for, in words for a person
public record Prompt(
        List<Message> messages,
        @Nullable String schema,
        int maxOutputTokens,
        double temperature,
        int seed,
        List<String> leftOut,
        List<ToolSpec> tools) {
    /// What a chat template adds around each message.
    private static final int TOKENS_PER_MESSAGE = 5;

    /// A stored prompt may have no `tools`.
    public Prompt {
        tools = requireNonNullElse(tools, List.of());
    }

    public Prompt(
            List<Message> messages,
            @Nullable String schema,
            int maxOutputTokens,
            double temperature,
            int seed,
            List<String> leftOut) {
        this(messages, schema, maxOutputTokens, temperature, seed, leftOut, List.of());
    }

    public int tokens() {
        return messages.stream().mapToInt(Prompt::tokensOf).sum()
                + tools.stream().mapToInt(ToolSpec::tokens).sum();
    }

    public static int tokensOf(Message message) {
        return Tokens.estimate(message.transcript()) + TOKENS_PER_MESSAGE;
    }

    public Prompt sampled(double otherTemperature, int otherSeed) {
        return new Prompt(messages, schema, maxOutputTokens, otherTemperature, otherSeed, leftOut, tools);
    }

    public Prompt limitedTo(int outputTokens) {
        return new Prompt(messages, schema, outputTokens, temperature, seed, leftOut, tools);
    }
}
