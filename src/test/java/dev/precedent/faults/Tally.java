package dev.precedent.faults;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.TreeMap;

/// Counts of what happened.
public final class Tally {
    private final Map<String, Integer> counts = new TreeMap<>();

    synchronized void add(String what, int count) {
        counts.merge(what, count, Integer::sum);
    }

    void add(String what) {
        add(what, 1);
    }

    synchronized int of(String what) {
        return counts.getOrDefault(what, 0);
    }

    /// A Markdown table.
    @Override
    public synchronized String toString() {
        return counts.entrySet().stream()
                .map(row -> "| %s | %d |".formatted(row.getKey(), row.getValue()))
                .collect(joining("\n", "| What | Count |\n|---|--:|\n", ""));
    }
}
