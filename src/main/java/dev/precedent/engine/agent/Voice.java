package dev.precedent.engine.agent;

import dev.precedent.engine.port.LanguageModel;
import dev.precedent.model.AgentId;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.Parsed;
import dev.precedent.prompt.Request;
import java.time.Duration;
import java.util.function.Consumer;

/// One agent's calls to the model, each recorded with its exact prompt, its words as they come, and its reply.
record Voice(Job job, AgentId agent) {
    /// How often one thing is asked before its replies count as unusable.
    static final int TRIES = 3;

    private static final Duration STREAM_INTERVAL = Duration.ofMillis(300);

    <T> T ask(Request<T> request) {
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

    <T> Parsed<T> askOnce(Request<T> request) {
        return request.reader().apply(complete(request.about(), request.prompt()));
    }

    Reply complete(String about, Prompt prompt) {
        Cancelled.check();
        if (prompt.tokens() + prompt.maxOutputTokens() > job.model().contextTokens()) {
            throw tooLong(about);
        }
        job.journal().record(agent, new RunEvent.Thinking(about, prompt));
        try {
            Reply reply = job.model().complete(prompt, new Streaming());
            job.journal().record(agent, new RunEvent.Replied(reply));
            return reply;
        } catch (LanguageModel.PromptTooLong _) {
            throw tooLong(about);
        }
    }

    private PrecedentException tooLong(String about) {
        return PrecedentException.badInput(
                "%s: the prompt does not fit the %d tokens that %s can hold, and Precedent never lets one be cut. Shorten the task, or choose a model with a larger context."
                        .formatted(
                                about, job.model().contextTokens(), job.model().name()));
    }

    /// Gathers streamed words into a few events a second.
    private final class Streaming implements Consumer<String> {
        private final StringBuilder pending = new StringBuilder();
        private long sentAt = System.nanoTime();

        @Override
        public void accept(String text) {
            pending.append(text);
            if (System.nanoTime() - sentAt >= STREAM_INTERVAL.toNanos()) {
                job.journal().record(agent, new RunEvent.Streamed(pending.toString()));
                pending.setLength(0);
                sentAt = System.nanoTime();
            }
        }
    }
}
