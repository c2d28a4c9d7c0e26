package dev.precedent.ui.base;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javafx.application.Platform;

/// The only way onto the JavaFX thread.
public final class FxThread {
    private static final int LARGEST_BATCH = 2_000;
    private static final Executor AFTER_A_REST = CompletableFuture.delayedExecutor(15, TimeUnit.MILLISECONDS);

    private FxThread() {}

    public static void run(Runnable action) {
        Platform.runLater(action);
    }

    /// Runs the action later. Unlike an animation, the wait costs no pulses.
    public static void after(Duration delay, Runnable action) {
        CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS)
                .execute(() -> run(action));
    }

    /// A consumer for any thread, whose items reach the receiver in order. A lone item goes at once; in a burst the
    /// thread rests between batches, which leaves it time for input and painting.
    public static <T> Consumer<T> batching(Consumer<List<T>> receiver) {
        return new Batcher<>(receiver);
    }

    private static final class Batcher<T> implements Consumer<T> {
        private final BlockingQueue<T> waiting = new LinkedBlockingQueue<>();
        private final AtomicBoolean busy = new AtomicBoolean();
        private final Consumer<List<T>> receiver;

        Batcher(Consumer<List<T>> receiver) {
            this.receiver = receiver;
        }

        @Override
        public void accept(T item) {
            waiting.add(item);
            schedule();
        }

        private void schedule() {
            if (!waiting.isEmpty() && busy.compareAndSet(false, true)) {
                run(this::deliver);
            }
        }

        private void deliver() {
            var batch = new ArrayList<T>();
            waiting.drainTo(batch, LARGEST_BATCH);
            try {
                if (!batch.isEmpty()) {
                    receiver.accept(batch);
                }
            } finally {
                AFTER_A_REST.execute(() -> {
                    busy.set(false);
                    schedule();
                });
            }
        }
    }
}
