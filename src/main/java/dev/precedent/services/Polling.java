package dev.precedent.services;

import dev.precedent.model.Interruptibly;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/// Waits for what another process does, which gives no signal.
final class Polling {
    private static final Duration PAUSE = Duration.ofMillis(20);

    private Polling() {}

    /// Whether the condition came true within the limit.
    static boolean until(Duration limit, BooleanSupplier condition) {
        long deadline = System.nanoTime() + limit.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                return false;
            }
            pause();
        }
        return true;
    }

    static void pause() {
        Interruptibly.sleep(PAUSE);
    }
}
