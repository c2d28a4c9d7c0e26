package dev.precedent.ui.state;

import dev.precedent.model.live.Subscription;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyLongWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/// The rows of one collection, oldest first. Observers hear once for each batch of changes, however large it is.
public final class LiveTable<K, V> {
    private final Function<V, K> keyOf;
    private final ReadOnlyLongWrapper revision = new ReadOnlyLongWrapper();
    private final List<Consumer<Delta<V>>> observers = new CopyOnWriteArrayList<>();
    private final List<Edit<V>> edits = new ArrayList<>();
    private SequencedMap<K, V> rows = new LinkedHashMap<>();
    private boolean replaced;

    /// One row's change; `before` is empty for a new row, and `after` for a removed one.
    public record Edit<V>(Optional<V> before, Optional<V> after) {}

    /// One batch. When a snapshot has `replaced` all rows there are no edits: read the table afresh.
    public record Delta<V>(boolean replaced, List<Edit<V>> edits) {}

    LiveTable(Function<V, K> keyOf) {
        this.keyOf = keyOf;
    }

    public Optional<V> find(K key) {
        return Optional.ofNullable(rows.get(key));
    }

    public int size() {
        return rows.size();
    }

    /// A view that costs nothing to make. Use it on the FX thread only.
    public Stream<V> newestFirst() {
        return rows.reversed().values().stream();
    }

    /// A copy, oldest first, that another thread may filter and sort.
    public List<V> copy() {
        return new ArrayList<>(rows.values());
    }

    /// Rises once for each batch. Bindings that read the table depend on this.
    public ObservableValue<Number> revision() {
        return revision.getReadOnlyProperty();
    }

    public Subscription observe(Consumer<Delta<V>> observer) {
        observers.add(observer);
        return () -> observers.remove(observer);
    }

    /// Indexes a snapshot on the calling thread, and returns the cheap step that swaps it in.
    Runnable replacement(Stream<V> oldestFirst) {
        var indexed = new LinkedHashMap<K, V>();
        oldestFirst.forEachOrdered(row -> indexed.put(keyOf.apply(row), row));
        return () -> {
            rows = indexed;
            replaced = true;
        };
    }

    @Nullable
    V put(V row) {
        V before = rows.put(keyOf.apply(row), row);
        if (!row.equals(before)) {
            edits.add(new Edit<>(Optional.ofNullable(before), Optional.of(row)));
        }
        return before;
    }

    @Nullable
    V remove(K key) {
        V before = rows.remove(key);
        if (before != null) {
            edits.add(new Edit<>(Optional.of(before), Optional.empty()));
        }
        return before;
    }

    void publish() {
        if (!replaced && edits.isEmpty()) {
            return;
        }
        var delta = new Delta<V>(replaced, replaced ? List.of() : List.copyOf(edits));
        replaced = false;
        edits.clear();
        revision.set(revision.get() + 1);
        observers.forEach(observer -> observer.accept(delta));
    }
}
