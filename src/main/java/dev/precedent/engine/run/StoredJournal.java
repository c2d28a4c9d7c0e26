package dev.precedent.engine.run;

import dev.precedent.engine.agent.Journal;
import dev.precedent.engine.port.RunStore;
import dev.precedent.model.AgentId;
import dev.precedent.model.Cancelled;
import dev.precedent.model.RunId;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.Trace;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// A run's events, stored in order by a thread of their own. Agents never wait for the database, and cancelling one
/// cannot leave a gap in the sequence.
final class StoredJournal implements Journal {
    private static final Logger LOG = LoggerFactory.getLogger(StoredJournal.class);

    private final RunStore store;
    private final RunId run;
    private final InstantSource clock;
    private final List<RecordedEvent> events;
    private final ExecutorService writer =
            Executors.newSingleThreadExecutor(Thread.ofVirtual().factory());
    private volatile @Nullable RuntimeException failure;

    StoredJournal(RunStore store, RunId run, List<RecordedEvent> earlier, InstantSource clock) {
        this.store = store;
        this.run = run;
        this.clock = clock;
        events = new ArrayList<>(earlier);
    }

    @Override
    public synchronized void record(AgentId agent, RunEvent event) {
        var recorded = new RecordedEvent(run, events.size() + 1, clock.instant(), agent, event);
        events.add(recorded);
        writer.execute(() -> write(recorded));
    }

    @Override
    public synchronized Trace trace() {
        return new Trace(List.copyOf(events));
    }

    /// Waits until all is stored, and throws if it could not be.
    void close() {
        writer.close();
        if (failure != null) {
            throw failure;
        }
    }

    /// Stops writing, because the run is no longer this process's.
    void abandon() {
        failure = new Cancelled();
    }

    private void write(RecordedEvent recorded) {
        if (failure != null) {
            return;
        }
        try {
            Retry.whileUnavailable(() -> {
                store.append(recorded);
                if (recorded.event() instanceof RunEvent.Started) {
                    store.markRunning(run, trace().attempts());
                } else if (recorded.event() instanceof RunEvent.Spawned spawned
                        && recorded.agent().equals(AgentId.IMPLEMENT)) {
                    store.markRunning(run, spawned.attempt());
                }
            });
        } catch (RuntimeException e) {
            LOG.warn("Run {} could not store event {}", run, recorded.sequence(), e);
            failure = e;
        }
    }
}
