package dev.precedent.engine.chore;

import dev.precedent.engine.api.Chores;
import dev.precedent.engine.api.Reviews;
import dev.precedent.engine.port.LanguageModel;
import dev.precedent.engine.port.ModelServer;
import dev.precedent.engine.recall.KnowledgeIndex;
import dev.precedent.engine.run.RunHost;
import dev.precedent.model.Cancelled;
import dev.precedent.model.Interruptibly;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.live.Subscription;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Does a project's chores, now or in the background.
public record Housekeeping(
        ModelChores chores,
        ModelServer models,
        RunHost host,
        Reviews reviews,
        KnowledgeIndex index,
        Runnable collectTurns,
        Runnable exchangeWithFiles)
        implements Chores {
    private static final Logger LOG = LoggerFactory.getLogger(Housekeeping.class);
    private static final Duration SWEEP_INTERVAL = Duration.ofSeconds(5);
    private static final Duration COLLECT_INTERVAL = Duration.ofSeconds(1);
    private static final int SWEEPS_PER_ROUND = 6;
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(2);
    private static final Duration GLANCE = Duration.ofMillis(200);

    @Override
    public int catchUp(Progress progress) {
        return work(progress, Runnable::run);
    }

    @Override
    public Subscription inBackground(Progress progress) {
        Thread keeper = Thread.ofVirtual().name("chores").start(() -> keepHouse(progress));
        // Apart from the other chores, one of which can take a model a minute.
        Thread collector = Thread.ofVirtual().name("turns").start(this::collect);
        return () -> {
            keeper.interrupt();
            collector.interrupt();
            try {
                // A chore that outlived its project would meet a closed database.
                keeper.join(TIME_TO_STOP);
                collector.join(TIME_TO_STOP);
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
            }
        };
    }

    private int work(Progress progress, Executor when) {
        chores.library().index(progress);
        List<ModelChores.Chore> pending = chores.pending();
        if (pending.isEmpty()) {
            return 0;
        }
        LanguageModel model = models.connect();
        var tooLong = new ArrayList<String>();
        try {
            for (int done = 0; done < pending.size(); done++) {
                ModelChores.Chore chore = pending.get(done);
                progress.report(chore.title(), done, pending.size());
                try {
                    when.execute(() -> chore.work().accept(model));
                } catch (LanguageModel.PromptTooLong e) {
                    // It will be as long in every round, so it must not hold up the chores behind it.
                    tooLong.add(chore.title() + ": " + e.getMessage());
                }
            }
        } finally {
            progress.report(pending.getLast().title(), pending.size(), pending.size());
        }
        if (!tooLong.isEmpty()) {
            throw PrecedentException.badInput(tooLong.getFirst() + " Choose a model with a larger context.");
        }
        return pending.size();
    }

    private void keepHouse(Progress progress) {
        try {
            // Following the stream is what lets this process adopt other programs' decisions as they arrive.
            quietly(index::load);
            for (long sweep = 0; ; sweep++) {
                quietly(host::sweep);
                if (sweep % SWEEPS_PER_ROUND == 0) {
                    quietly(exchangeWithFiles);
                    quietly(() -> roundIfIdle(progress));
                }
                Thread.sleep(SWEEP_INTERVAL);
            }
        } catch (InterruptedException _) {
            LOG.debug("Chores stopped");
        }
    }

    private void collect() {
        try {
            while (true) {
                Thread.sleep(COLLECT_INTERVAL);
                quietly(collectTurns);
            }
        } catch (InterruptedException _) {
            LOG.debug("Collecting stopped");
        }
    }

    private void roundIfIdle(Progress progress) {
        if (!host.anyRunActive()) {
            quietly(reviews::scan);
            work(progress, this::untilARunStarts);
        }
    }

    /// A summary can take a small model a minute, so one in hand is dropped when a run wants the model.
    private void untilARunStarts(Runnable chore) {
        try (ExecutorService thread = Executors.newVirtualThreadPerTaskExecutor()) {
            CompletableFuture<?> working = CompletableFuture.runAsync(chore, thread);
            try {
                while (!working.isDone()) {
                    if (host.anyRunActive()) {
                        throw new Cancelled();
                    }
                    Interruptibly.sleep(GLANCE);
                }
                working.join();
            } catch (CompletionException e) {
                throw e.getCause() instanceof RuntimeException failure ? failure : e;
            } finally {
                thread.shutdownNow();
            }
        }
    }

    /// A chore that cannot be done now is tried again in the next round.
    private static void quietly(Runnable chore) {
        try {
            chore.run();
        } catch (PrecedentException | Cancelled e) {
            LOG.debug("A chore was put off: {}", e.getMessage());
        } catch (RuntimeException e) {
            LOG.warn("A chore failed", e);
        }
    }
}
