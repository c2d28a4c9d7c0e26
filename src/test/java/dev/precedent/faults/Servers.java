package dev.precedent.faults;

import dev.precedent.services.mongod.Mongod;
import dev.precedent.testing.TestMongo;
import java.nio.file.Path;
import java.util.Map;

/// The database under test.
interface Servers extends AutoCloseable {
    /// The settings that lead Precedent to it.
    Map<String, String> env();

    /// Finds a `mongod` that takes writes, which can take a while, and returns what sends it SIGKILL at once.
    Runnable aim();

    /// Does what an administrator would after a kill.
    default void mend() {}

    @Override
    default void close() {}

    /// The private server of a home, which Precedent itself starts and restarts.
    record Private(Path home) implements Servers {
        @Override
        public Map<String, String> env() {
            return Map.of();
        }

        @Override
        public Runnable aim() {
            try (Mongod mongod = TestMongo.join(home)) {
                return mongod.process().orElseThrow()::destroyForcibly;
            }
        }
    }
}
