package dev.precedent.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/// Elapsed times in milliseconds, the shortest first.
record Timings(List<Double> millis) {
    Timings {
        millis = millis.stream().sorted().toList();
    }

    static <T> Timings of(List<T> cases, Consumer<T> work) {
        return new Timings(cases.stream()
                .map(each -> {
                    long start = System.nanoTime();
                    work.accept(each);
                    return since(start);
                })
                .toList());
    }

    static double since(long startNanos) {
        return (System.nanoTime() - startNanos) / 1e6;
    }

    double percentile(int percent) {
        return millis.get(Math.ceilDiv(millis.size() * percent, 100) - 1);
    }

    /// The median, then the 95th percentile.
    String spread() {
        return String.format(
                Locale.ROOT, percentile(50) < 100 ? "%.1f, %.1f" : "%.0f, %.0f", percentile(50), percentile(95));
    }
}
