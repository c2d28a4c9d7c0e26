package dev.precedent.benchmark;

import java.time.Duration;

/// Measures elapsed time beside this process's processor time, which a busy machine distorts far less.
record Stopwatch(long startNanos, Duration startProcessor) {
    static Stopwatch start() {
        return new Stopwatch(System.nanoTime(), processorTime());
    }

    long millis() {
        return Duration.ofNanos(System.nanoTime() - startNanos).toMillis();
    }

    long processorMillis() {
        return processorTime().minus(startProcessor).toMillis();
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
