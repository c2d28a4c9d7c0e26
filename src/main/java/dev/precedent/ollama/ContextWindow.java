package dev.precedent.ollama;

import dev.precedent.engine.port.LanguageModel.PromptTooLong;
import dev.precedent.model.chat.Prompt;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Pattern;

/// Sees to it that no prompt is cut unnoticed, by a server of any age.
///
/// @param size sent as `num_ctx`, and the same in every request, since another value would reload the model
/// @param serverRefusesOverflow whether the server knows `truncate: false`; an older one cuts under status 200
record ContextWindow(int size, boolean serverRefusesOverflow) {
    /// Below this, even a small model's prompts would not fit.
    private static final int SMALLEST = 8_192;

    private static final int[] FIRST_VERSION_THAT_REFUSES = {0, 12, 4};
    private static final int BYTES_PER_TOKEN = 4;
    private static final int TEMPLATE_TOKENS_PER_MESSAGE = 32;

    /// @param cacheBytes the memory that the context may take
    static ContextWindow of(ModelCard card, long cacheBytes, String serverVersion) {
        long affordable = Math.max(SMALLEST, Long.highestOneBit(Math.max(0, cacheBytes) / card.cacheBytesPerToken()));
        int[] version = Pattern.compile("\\d{1,9}")
                .matcher(serverVersion)
                .results()
                .limit(3)
                .mapToInt(number -> Integer.parseInt(number.group()))
                .toArray();
        return new ContextWindow(
                (int) Math.min(card.trainedContext(), affordable),
                Arrays.compare(version, FIRST_VERSION_THAT_REFUSES) >= 0);
    }

    /// What a prompt and its reply may be budgeted for.
    int usable() {
        return serverRefusesOverflow ? size : size / BYTES_PER_TOKEN;
    }

    /// An old server gets only what is certain to fit: no token is shorter than a byte.
    void checkBefore(Prompt prompt) {
        if (serverRefusesOverflow) {
            return;
        }
        long most = prompt.messages().stream()
                .mapToLong(message ->
                        message.transcript().getBytes(StandardCharsets.UTF_8).length + TEMPLATE_TOKENS_PER_MESSAGE)
                .sum();
        if (most + prompt.maxOutputTokens() > size) {
            throw new PromptTooLong(
                    "The prompt may not fit the model's context of %d tokens, and this Ollama would cut it without a word. Update Ollama to 0.12.4 or later."
                            .formatted(size));
        }
    }

    /// A prompt that fills the window to the brim was cut to fit, perhaps behind a proxy that drops unknown fields.
    void checkAfter(int promptTokens) {
        if (promptTokens >= size) {
            throw overflow();
        }
    }

    PromptTooLong overflow() {
        return new PromptTooLong("The prompt does not fit the model's context of %d tokens.".formatted(size));
    }
}
