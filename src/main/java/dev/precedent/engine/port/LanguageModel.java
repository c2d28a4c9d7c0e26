package dev.precedent.engine.port;

import dev.precedent.model.chat.ModelFacts;
import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import java.util.function.Consumer;

/// A chat model that is installed and being served.
public interface LanguageModel {
    String name();

    ModelFacts facts();

    /// Streams the reply to `onText` and returns it whole. Interrupting the thread ends the request at once.
    ///
    /// @throws PromptTooLong in place of letting the server cut the prompt
    /// @throws PrecedentException as unavailable, when the server is down, stalls, or dies mid-reply
    Reply complete(Prompt prompt, Consumer<String> onText);

    /// The model wrote a call of a tool that the server could not read. That is the model's mistake, and no fault.
    final class UnreadableCall extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public UnreadableCall(String message) {
            super(message);
        }
    }

    /// The server refused a prompt that does not fit the model's context.
    final class PromptTooLong extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public PromptTooLong(String message) {
            super(message);
        }
    }
}
