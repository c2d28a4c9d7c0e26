package dev.precedent.ui.base;

import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Calls the use cases, which block, on virtual threads, and brings what they return or throw back to the FX thread.
public final class Calls {
    private static final Logger LOG = LoggerFactory.getLogger(Calls.class);

    private final Toasts toasts;

    public Calls(Toasts toasts) {
        this.toasts = toasts;
    }

    /// A call under way. Cancelling interrupts it, and nothing more is heard of it.
    @FunctionalInterface
    public interface Call {
        Call NONE = () -> {};

        void cancel();
    }

    /// A failure becomes a toast.
    public <T> Call call(Supplier<T> work, Consumer<T> then) {
        return call(work, then, toasts::failed);
    }

    /// `failed` hears a message that is fit to show.
    public <T> Call call(Supplier<T> work, Consumer<T> then, Consumer<String> failed) {
        var cancelled = new AtomicBoolean();
        Thread thread = Thread.ofVirtual().name("window-call").start(() -> {
            Runnable ending = attempt(work, then, failed);
            FxThread.run(() -> {
                if (!cancelled.get()) {
                    ending.run();
                }
            });
        });
        return () -> {
            cancelled.set(true);
            thread.interrupt();
        };
    }

    /// For work whose result arrives by the change stream.
    public void run(Runnable work) {
        run(work, () -> {});
    }

    public void run(Runnable work, Runnable then) {
        run(work, then, toasts::failed);
    }

    public void run(Runnable work, Runnable then, Consumer<String> failed) {
        call(
                () -> {
                    work.run();
                    return true;
                },
                _ -> then.run(),
                failed);
    }

    private static <T> Runnable attempt(Supplier<T> work, Consumer<T> then, Consumer<String> failed) {
        try {
            T result = work.get();
            return () -> then.accept(result);
        } catch (PrecedentException | Cancelled e) {
            return () -> failed.accept(String.valueOf(e.getMessage()));
        } catch (RuntimeException | LinkageError e) {
            LOG.error("A call from the window failed", e);
            return () -> failed.accept("Something unexpected went wrong. The log in the data folder has the details.");
        }
    }
}
