package dev.precedent.ollama;

import java.util.ArrayDeque;
import java.util.Deque;

/// How fast a model reads. The server counts cached tokens as read, which can only flatter it, so the slowest of the
/// last few prompts is the one believed.
final class PromptSpeed {
    private static final int SAMPLES = 5;
    private static final int FEWEST_TOKENS = 32;

    private final Deque<Double> recent = new ArrayDeque<>();

    synchronized void record(int tokens, long nanos) {
        if (tokens >= FEWEST_TOKENS && nanos > 0) {
            recent.addLast(tokens * 1e9 / nanos);
            if (recent.size() > SAMPLES) {
                recent.removeFirst();
            }
        }
    }

    synchronized double tokensPerSecond() {
        return recent.stream().mapToDouble(Double::doubleValue).min().orElse(0);
    }
}
