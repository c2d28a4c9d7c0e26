package dev.precedent.model;

import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Function;

/// Remembers the latest values for texts. It is safe for many threads, which may now and then compute one twice.
public final class Memo<V> {
    private final SequencedMap<String, V> known = new LinkedHashMap<>(16, 0.75f, true);
    private final int capacity;

    public Memo(int capacity) {
        this.capacity = capacity;
    }

    public synchronized Optional<V> find(String text) {
        return Optional.ofNullable(known.get(text));
    }

    public synchronized V keep(String text, V value) {
        known.put(text, value);
        if (known.size() > capacity) {
            known.pollFirstEntry();
        }
        return value;
    }

    public V of(String text, Function<String, V> compute) {
        return find(text).orElseGet(() -> keep(text, compute.apply(text)));
    }
}
