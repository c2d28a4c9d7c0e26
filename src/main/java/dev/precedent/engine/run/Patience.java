package dev.precedent.engine.run;

import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import java.time.Duration;

/// Repeats a write that is safe to repeat while the database is away, as it is during a restart or an election.
final class Patience {
    private static final int TRIES = 4;
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private Patience() {}

    static void retrying(Runnable write) {
        for (int tried = 1; ; tried++) {
            try {
                write.run();
                return;
            } catch (PrecedentException e) {
                if (e.kind() != PrecedentException.Kind.UNAVAILABLE || tried == TRIES) {
                    throw e;
                }
                pause(PAUSE);
            }
        }
    }

    static void pause(Duration time) {
        try {
            Thread.sleep(time);
        } catch (InterruptedException e) {
            throw Cancelled.by(e);
        }
    }
}
