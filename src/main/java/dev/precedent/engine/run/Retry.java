package dev.precedent.engine.run;

import dev.precedent.model.Interruptibly;
import dev.precedent.model.PrecedentException;
import java.time.Duration;

/// Repeats a write that is safe to repeat while the database is away, as it is during a restart or an election.
final class Retry {
    private static final int TRIES = 4;
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private Retry() {}

    static void whileUnavailable(Runnable write) {
        for (int tried = 1; ; tried++) {
            try {
                write.run();
                return;
            } catch (PrecedentException e) {
                if (e.kind() != PrecedentException.Kind.UNAVAILABLE || tried == TRIES) {
                    throw e;
                }
                Interruptibly.sleep(PAUSE);
            }
        }
    }
}
