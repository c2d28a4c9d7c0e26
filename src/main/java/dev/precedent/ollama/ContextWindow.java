package dev.precedent.ollama;

import dev.precedent.engine.port.LanguageModel.PromptTooLong;

/// How many tokens a prompt and its reply may have together.
///
/// @param size sent as `num_ctx`, and the same in every request, since another value would reload the model
record ContextWindow(int size) {
    /// Below this, even a small model's prompts would not fit.
    private static final int SMALLEST = 8_192;

    /// @param cacheBytes the memory that the context may take
    static ContextWindow of(ModelCard card, long cacheBytes) {
        long affordable = Math.max(SMALLEST, Long.highestOneBit(Math.max(0, cacheBytes) / card.cacheBytesPerToken()));
        return new ContextWindow((int) Math.min(card.trainedContext(), affordable));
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
