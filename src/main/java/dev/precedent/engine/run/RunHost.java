package dev.precedent.engine.run;

import dev.precedent.engine.agent.RunKnowledge;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.RunStore;
import dev.precedent.model.RunId;
import dev.precedent.model.run.RunSummary;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;

/// The runs that this process holds, and the watch for those whose process has died.
public final class RunHost implements AutoCloseable {
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(15);
    private static final int LATEST = 5;
    private static final String INTERRUPTED =
            "Its process ended before the run did. Resume it to go on from its last finished step.";

    private final Checkout checkout;
    private final RunKnowledge knowledge;
    private final RunStore store;
    private final InstantSource clock;
    private final Semaphore turn = new Semaphore(1, true);
    private final Map<RunId, Execution> held = new ConcurrentHashMap<>();

    public RunHost(Checkout checkout, RunKnowledge knowledge, RunStore store, InstantSource clock) {
        this.checkout = checkout;
        this.knowledge = knowledge;
        this.store = store;
        this.clock = clock;
    }

    /// Whether this process holds a run, or one of the project's latest runs is going on in another.
    public boolean anyRunActive() {
        return !held.isEmpty()
                || store.list(0, LATEST).stream().anyMatch(run -> run.status().isActive());
    }

    /// Ends the runs whose lease has expired, and tidies up after their processes.
    public void sweep() {
        recordLandings();
        if (!store.interruptExpired(INTERRUPTED, Set.copyOf(held.keySet())).isEmpty()) {
            checkout.clearStaleWorktrees();
        }
    }

    /// The files and the database cannot change together, so the checkout remembers an Apply or an Undo until all the
    /// writes are in.
    void recordLandings() {
        checkout.reportLandings(landing -> {
            for (RunId earlier : landing.along()) {
                if (landing.applied()) {
                    store.setAppliedWith(earlier, landing.run());
                } else {
                    store.setDisposition(earlier, RunSummary.Disposition.PENDING);
                }
                knowledge.applied(earlier);
            }
            store.setDisposition(
                    landing.run(), landing.applied() ? RunSummary.Disposition.APPLIED : RunSummary.Disposition.PENDING);
            knowledge.applied(landing.run());
        });
    }

    void launch(RunSummary run, Preflight.Cleared cleared) {
        var execution = new Execution(run, cleared, checkout, knowledge, store, turn, clock);
        held.put(run.runId(), execution);
        execution.start(() -> held.remove(run.runId(), execution));
    }

    /// Returns once this process holds no run.
    public void awaitAll() {
        while (!held.isEmpty()) {
            held.values().forEach(execution -> execution.await(TIME_TO_STOP));
        }
    }

    Optional<Execution> holding(RunId run) {
        return Optional.ofNullable(held.get(run));
    }

    @Override
    public void close() {
        List<Execution> executions = List.copyOf(held.values());
        executions.forEach(Execution::cancel);
        executions.forEach(execution -> execution.await(TIME_TO_STOP));
    }
}
