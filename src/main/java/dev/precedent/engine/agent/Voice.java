package dev.precedent.engine.agent;

import dev.precedent.engine.implement.Speaker;
import dev.precedent.engine.port.LanguageModel;
import dev.precedent.model.AgentId;
import dev.precedent.model.Cancelled;
import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.run.RunEvent;
import java.time.Duration;
import java.util.function.Consumer;

/// One agent's calls to the model, each recorded with its exact prompt, its words as they come, and its reply.
record Voice(Job job, AgentId agent) implements Speaker {
    private static final Duration STREAM_INTERVAL = Duration.ofMillis(300);

    /// With less room than this, no reply is worth the wait.
    private static final int SHORTEST_REPLY = 256;

    @Override
    public Reply complete(String about, Prompt asked) {
        Cancelled.check();
        int room = job.budget().context() - asked.tokens();
        if (room < Math.min(SHORTEST_REPLY, asked.maxOutputTokens())) {
            throw tooLong(about);
        }
        Prompt prompt = asked.limitedTo(Math.min(room, asked.maxOutputTokens()));
        record(new RunEvent.Thinking(about, prompt));
        try {
            Reply reply = job.model().complete(prompt, new Streaming());
            record(new RunEvent.Replied(reply));
            return reply;
        } catch (LanguageModel.PromptTooLong _) {
            throw tooLong(about);
        }
    }

    @Override
    public void record(RunEvent event) {
        job.journal().record(agent, event);
    }

    private LanguageModel.PromptTooLong tooLong(String about) {
        return new LanguageModel.PromptTooLong(
                "%s: the prompt does not fit the %d tokens that %s can hold, and Precedent never lets one be cut. Shorten the task, or choose a model with a larger context."
                        .formatted(about, job.budget().context(), job.model().name()));
    }

    /// Gathers streamed words into a few events a second.
    private final class Streaming implements Consumer<String> {
        private final StringBuilder pending = new StringBuilder();
        private long sentAt = System.nanoTime();

        @Override
        public void accept(String text) {
            pending.append(text);
            if (System.nanoTime() - sentAt >= STREAM_INTERVAL.toNanos()) {
                record(new RunEvent.Streamed(pending.toString()));
                pending.setLength(0);
                sentAt = System.nanoTime();
            }
        }
    }
}
