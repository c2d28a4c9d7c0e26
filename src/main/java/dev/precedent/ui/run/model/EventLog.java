package dev.precedent.ui.run.model;

import static java.util.Objects.requireNonNull;

import dev.precedent.model.AgentId;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.Trace;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// One run's events in order, each once, from two sources that overlap: the stored past and the live stream.
final class EventLog {
    /// Words that follow this closely are one step: nobody replays a token at a time, and a burst stays cheap.
    private static final Duration ONE_BREATH = Duration.ofMillis(250);

    private final Map<Integer, RecordedEvent> early = new HashMap<>();
    private final Map<AgentId, Integer> lastOf = new HashMap<>();
    private final List<RecordedEvent> events = new ArrayList<>();
    private int next = 1;

    /// Returns whether the log grew. An event waits until all those before it have come.
    boolean add(List<RecordedEvent> arrived) {
        int before = next;
        arrived.stream()
                .filter(event -> event.sequence() >= before)
                .forEach(event -> early.put(event.sequence(), event));
        while (early.containsKey(next)) {
            append(requireNonNull(early.remove(next++)));
        }
        return next > before;
    }

    /// Likewise for all that is stored, in which a gap is what pruning left, and will never be filled.
    boolean addPast(List<RecordedEvent> stored) {
        int before = next;
        for (RecordedEvent event : stored) {
            next = Math.max(next, event.sequence());
            add(List.of(event));
        }
        return next > before;
    }

    Trace trace() {
        return new Trace(List.copyOf(events));
    }

    private void append(RecordedEvent recorded) {
        Integer at = lastOf.get(recorded.agent());
        if (at != null && recorded.event() instanceof RunEvent.Streamed(String more)) {
            RecordedEvent last = events.get(at);
            if (last.event() instanceof RunEvent.Streamed(String text)
                    && recorded.at().isBefore(last.at().plus(ONE_BREATH))) {
                events.set(
                        at,
                        new RecordedEvent(
                                last.runId(),
                                last.sequence(),
                                last.at(),
                                last.agent(),
                                new RunEvent.Streamed(text + more)));
                return;
            }
        }
        lastOf.put(recorded.agent(), events.size());
        events.add(recorded);
    }
}
