package dev.precedent.engine.implement;

import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.Parsed;
import dev.precedent.prompt.Request;

/// An agent's way to the model, and to the run's record.
public interface ModelCalls {
    /// How often one thing is asked before its replies count as unusable.
    int TRIES = 3;

    /// Sends a prompt and records the exchange.
    ///
    /// @throws LanguageModel.PromptTooLong when the prompt leaves no room for a reply
    Reply complete(String about, Prompt prompt);

    void record(RunEvent event);

    default <T> Parsed<T> askOnce(Request<T> request) {
        return request.reader().apply(complete(request.about(), request.prompt()));
    }

    default <T> T ask(Request<T> request) {
        for (int step = 0; ; step++) {
            switch (askOnce(request.varied(step))) {
                case Parsed.Usable<T>(T value) -> {
                    return value;
                }
                case Parsed.Unusable<T>(String reason) -> {
                    if (step + 1 == TRIES) {
                        throw new UnusableReplies(request.about(), reason);
                    }
                }
            }
        }
    }
}
