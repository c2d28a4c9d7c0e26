package dev.precedent.model;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;

/// Remembers the latest values for texts. It is safe for many threads, which may now and then compute one twice.
public final class Memo<V> {
    private final SequencedMap<String, V> known = new LinkedHashMap<>(16, 0.75f, true);
    private final int capacity;
    private final ToIntBiFunction<String, V> weigh;
    private long held;

    public Memo(int capacity) {
        this(capacity, (_, _) -> 1);
    }

    /// @param weigh how much of the capacity an entry takes
    public Memo(int capacity, ToIntBiFunction<String, V> weigh) {
        this.capacity = capacity;
        this.weigh = weigh;
    }

    public synchronized Optional<V> find(String text) {
        return Optional.ofNullable(known.get(text));
    }

    public synchronized V keep(String text, V value) {
        V replaced = known.put(text, value);
        held += weigh.applyAsInt(text, value) - (replaced == null ? 0L : weigh.applyAsInt(text, replaced));
        while (held > capacity) {
            Map.Entry<String, V> oldest = requireNonNull(known.pollFirstEntry());
            held -= weigh.applyAsInt(oldest.getKey(), oldest.getValue());
        }
        return value;
    }

    public V of(String text, Function<String, V> compute) {
        return find(text).orElseGet(() -> keep(text, compute.apply(text)));
    }
}
