package dev.precedent.ollama;

import dev.precedent.model.chat.Prompt;
import java.util.Optional;

/// How a model's reasoning is kept out of its reply. It is turned off where that works. Elsewhere it is turned on,
/// because only then does the server send it apart from the answer.
enum Thinking {
    NONE,
    OFF,
    /// The server applies a schema once the reasoning has ended, and so drops it if there is none.
    ON_FOR_SCHEMAS,
    ALWAYS,
    /// gpt-oss takes only a level of effort.
    LOWEST;

    private static final OllamaVersion SCHEMAS_WITHOUT_THINKING = new OllamaVersion("0.31.2");

    static Thinking of(ModelCard card, OllamaVersion server) {
        if (!card.thinks()) {
            return NONE;
        }
        if (card.architecture().replace("-", "").equals("gptoss")) {
            return LOWEST;
        }
        if (!card.canStopThinking()) {
            return ALWAYS;
        }
        return !card.parser().isEmpty() && server.isBefore(SCHEMAS_WITHOUT_THINKING) ? ON_FOR_SCHEMAS : OFF;
    }

    /// The request's `think`.
    Optional<Object> setting(Prompt prompt) {
        return switch (this) {
            case NONE -> Optional.empty();
            case LOWEST -> Optional.of("low");
            case OFF, ON_FOR_SCHEMAS, ALWAYS -> Optional.of(isOnFor(prompt));
        };
    }

    /// Reasoning counts against the reply's limit, so this much is added to that.
    int tokens(Prompt prompt, ContextWindow window) {
        return isOnFor(prompt) ? reserve(window) : 0;
    }

    /// The part of the context that is kept for reasoning.
    int reserve(ContextWindow window) {
        return this == NONE || this == OFF ? 0 : window.size() / 4;
    }

    private boolean isOnFor(Prompt prompt) {
        return this == ALWAYS || this == LOWEST || (this == ON_FOR_SCHEMAS && prompt.schema() != null);
    }
}
