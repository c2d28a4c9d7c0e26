package dev.precedent.engine.port;

import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import java.util.function.Consumer;

/// A chat model that is installed and being served.
public interface LanguageModel {
    String name();

    /// The most tokens that a prompt and its reply may have together.
    int contextTokens();

    /// How fast it has been reading prompts on this machine, or 0 while that is unknown.
    double promptTokensPerSecond();

    /// Streams the reply to `onText` and returns it whole. Interrupting the thread ends the request at once.
    ///
    /// @throws PromptTooLong in place of letting the server cut the prompt
    /// @throws PrecedentException as unavailable, when the server is down, stalls, or dies mid-reply
    Reply complete(Prompt prompt, Consumer<String> onText);

    /// The server refused a prompt that does not fit the model's context.
    final class PromptTooLong extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public PromptTooLong(String message) {
            super(message);
        }
    }
}
