package dev.precedent.faults;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.live.Change;
import java.time.Duration;
import java.util.Random;
import java.util.stream.Stream;

/// One kind of thing that a developer does, with a record of what was acknowledged.
interface Work {
    /// Does one more. It may be cut short, by [Unanswered].
    void step();

    /// After every kill, before anything is done again that could hide a loss: checks what was acknowledged.
    default void assertKept(Change.Snapshot stored) {}

    /// After a kill: checks that what was cut short is whole or absent, and does it again as a person would.
    void recover();

    /// At the end: checks that all that was acknowledged is there once, and returns how much that is.
    int audit();

    /// Returns at the moment to kill.
    ///
    /// @param usual how long a step takes
    default void awaitMoment(Random random, Duration usual) throws InterruptedException {
        Thread.sleep((long) (random.nextDouble(2) * usual.toMillis()));
    }

    /// Hears that the app was killed, before anything is started again.
    default void killed() {}

    /// Words that no other call gives, and that are too unlike to be taken for twins.
    static String words(Random random) {
        return Stream.generate(() -> Integer.toString(random.nextInt(1 << 25), Character.MAX_RADIX))
                .limit(3)
                .collect(joining(" "));
    }
}
