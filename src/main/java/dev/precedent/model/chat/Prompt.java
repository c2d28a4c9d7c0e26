package dev.precedent.model.chat;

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
        List<String> leftOut) {
    /// What a chat template adds around each message.
    private static final int TOKENS_PER_MESSAGE = 5;

    public int tokens() {
        return messages.stream()
                .mapToInt(message -> Tokens.estimate(message.text()) + TOKENS_PER_MESSAGE)
                .sum();
    }
}
