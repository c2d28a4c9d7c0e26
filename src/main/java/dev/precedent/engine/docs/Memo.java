package dev.precedent.engine.docs;

import dev.precedent.model.Cancelled;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.function.Function;

/// Remembers a function's latest results. It is safe for many threads, which may now and then compute one twice.
final class Memo<V> {
    private final SequencedMap<String, V> known = new LinkedHashMap<>(16, 0.75f, true);
    private final int capacity;
    private final Function<String, V> function;

    Memo(int capacity, Function<String, V> function) {
        this.capacity = capacity;
        this.function = function;
    }

    V of(String text) {
        synchronized (known) {
            V value = known.get(text);
            if (value != null) {
                return value;
            }
        }
        Cancelled.check();
        V value = function.apply(text);
        synchronized (known) {
            known.put(text, value);
            if (known.size() > capacity) {
                known.pollFirstEntry();
            }
        }
        return value;
    }
}
