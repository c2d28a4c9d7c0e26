package dev.precedent.engine.run;

import dev.precedent.engine.agent.Conclusion;
import dev.precedent.engine.agent.RunKnowledge;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.RunStore;
import dev.precedent.engine.port.Worktree;
import dev.precedent.model.AgentId;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.Trace;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// One run in this process. A worker thread does the agents' work, and is the only one ever interrupted; a keeper
/// thread renews the lease, hears of a cancel from other processes, and records the end whatever became of the worker.
final class Execution {
    static final Duration LEASE = Duration.ofSeconds(10);

    private static final Logger LOG = LoggerFactory.getLogger(Execution.class);
    private static final Duration HEARTBEAT = Duration.ofMillis(400);
    private static final Conclusion OWN_FAULT = new Conclusion(
            RunStatus.ERROR,
            "Precedent hit a fault of its own. The details are in logs/precedent.log in its data folder.",
            null);

    private final RunSummary run;
    private final Preflight.Cleared cleared;
    private final Checkout checkout;
    private final RunKnowledge knowledge;
    private final RunStore store;
    private final InstantSource clock;
    private final StoredJournal journal;
    private final Thread worker;
    private final CountDownLatch finished = new CountDownLatch(1);
    private volatile @Nullable Worktree worktree;
    private volatile Conclusion conclusion = OWN_FAULT;
    private volatile PrecedentException.@Nullable Kind fault;
    private volatile boolean cancelled;

    /// Prepares a run that this process holds the lease of.
    ///
    /// @param turn held while the agents work, since one model serves one run at a time
    Execution(
            RunSummary run,
            Preflight.Cleared cleared,
            Checkout checkout,
            RunKnowledge knowledge,
            RunStore store,
            Semaphore turn,
            InstantSource clock) {
        this.run = run;
        this.cleared = cleared;
        this.checkout = checkout;
        this.knowledge = knowledge;
        this.store = store;
        this.clock = clock;
        boolean resumed = run.version() > 1;
        journal = new StoredJournal(store, run.runId(), resumed ? store.events(run.runId()) : List.of(), clock);
        worker = Thread.ofVirtual()
                .name("run-" + run.runId().abbreviated())
                .uncaughtExceptionHandler((_, error) -> LOG.error("Run {} failed", run.runId(), error))
                .unstarted(() -> work(turn));
    }

    void start(Runnable whenFinished) {
        worker.start();
        Thread.ofVirtual().start(() -> {
            try {
                keepLease();
                end();
            } catch (RuntimeException e) {
                LOG.warn("Run {} could not record its end, and will show as interrupted", run.runId(), e);
            } finally {
                removeWorktree();
                whenFinished.run();
                finished.countDown();
            }
        });
    }

    void cancel() {
        cancelled = true;
        worker.interrupt();
    }

    /// Returns whether it has finished.
    boolean await(Duration limit) {
        try {
            return finished.await(TimeUnit.MILLISECONDS.convert(limit), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            throw Cancelled.by(e);
        }
    }

    private void work(Semaphore turn) {
        try {
            turn.acquire();
            try {
                Worktree files = checkout.createWorktree(run.runId(), cleared.link());
                worktree = files;
                new FollowUps(checkout, store).takeUp(run, cleared.leftOut(), files, journal);
                conclusion = cleared.work().conduct(run.runId(), files, journal);
            } finally {
                turn.release();
            }
        } catch (InterruptedException | RuntimeException e) {
            conclusion = stoppedBy(e);
        }
    }

    private Conclusion stoppedBy(Exception cause) {
        if (cancelled) {
            return new Conclusion(RunStatus.CANCELLED, "Cancelled. Your files were not touched.", null);
        }
        if (cause instanceof PrecedentException known) {
            fault = known.kind();
            return new Conclusion(RunStatus.ERROR, known.getMessage(), null);
        }
        LOG.error("Run {} failed", run.runId(), cause);
        return OWN_FAULT;
    }

    private void keepLease() {
        try {
            while (!worker.join(HEARTBEAT)) {
                renew();
            }
        } catch (InterruptedException e) {
            throw Cancelled.by(e);
        }
    }

    private void renew() {
        try {
            RunStore.Lease lease = store.renew(run.runId(), LEASE);
            if (lease == RunStore.Lease.LOST) {
                journal.abandon();
            }
            if (lease != RunStore.Lease.HELD || cancelled) {
                cancel();
            }
        } catch (PrecedentException e) {
            LOG.info("Run {} could not renew its lease: {}", run.runId(), e.getMessage());
        }
    }

    private void end() {
        Conclusion ended = conclusion;
        journal.record(AgentId.ORCHESTRATOR, new RunEvent.Ended(ended.status(), ended.message()));
        journal.close();
        Trace trace = journal.trace();
        var ending = new RunStore.Ending(
                ended.status(),
                ended.message(),
                fault,
                trace.attempts(),
                trace.last(RunEvent.FilesFound.class)
                        .map(RunEvent.FilesFound::chosen)
                        .orElse(List.of()),
                Diff.parse(trace.diff()).paths(),
                clock.instant());
        Retry.whileUnavailable(() -> {
            if (ended.status().isJudgeable()) {
                knowledge.settle(run.runId(), run.request().task(), trace.diff(), ended.checks());
            }
            store.end(run.runId(), ending);
        });
    }

    private void removeWorktree() {
        try {
            Optional.ofNullable(worktree).ifPresent(Worktree::close);
        } catch (RuntimeException e) {
            LOG.warn("Run {} left its worktree for a later sweep", run.runId(), e);
        }
    }
}
