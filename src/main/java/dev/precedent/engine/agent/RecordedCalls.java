package dev.precedent.engine.agent;

import dev.precedent.engine.implement.ModelCalls;
import dev.precedent.engine.port.LanguageModel;
import dev.precedent.model.AgentId;
import dev.precedent.model.Cancelled;
import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.chat.Tokens;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.Repetition;
import java.time.Duration;
import java.util.List;

/// One agent's calls to the model, each recorded with its exact prompt, its words as they come, and its reply.
record RecordedCalls(Job job, AgentId agent) implements ModelCalls {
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
            Reply reply = new Streaming(prompt).reply();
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

    /// Gathers streamed words into a few events a second, and cuts off a reply that goes round in circles.
    private final class Streaming {
        private final Prompt prompt;
        private final StringBuilder said = new StringBuilder();
        private final long start = System.nanoTime();
        private long sentAt = start;
        private int sent;

        Streaming(Prompt prompt) {
            this.prompt = prompt;
        }

        Reply reply() {
            try {
                return job.model().complete(prompt, this::hear);
            } catch (Looping _) {
                return new Reply(
                        said.toString(),
                        prompt.tokens(),
                        Tokens.estimate(said.toString()),
                        Duration.ofNanos(System.nanoTime() - start).toMillis(),
                        true,
                        List.of());
            }
        }

        private void hear(String text) {
            said.append(text);
            if (System.nanoTime() - sentAt < STREAM_INTERVAL.toNanos()) {
                return;
            }
            record(new RunEvent.Streamed(said.substring(sent)));
            sent = said.length();
            sentAt = System.nanoTime();
            // A file that it was given to rewrite may well be so.
            if (Repetition.ending(said)
                    .filter(loop -> prompt.messages().stream()
                            .noneMatch(message -> message.text().contains(loop)))
                    .isPresent()) {
                throw new Looping();
            }
        }
    }

    private static final class Looping extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }
}
