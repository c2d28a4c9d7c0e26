package dev.precedent.ui.base;

import java.util.function.Consumer;
import java.util.function.Supplier;

/// Keeps something up to date that is worked out off the FX thread. One piece of work runs at a time, and all the
/// requests that arrive meanwhile are served by the next.
public final class Refresher<T> {
    private final Calls calls;
    private final Supplier<Supplier<T>> prepare;
    private final Consumer<T> then;
    private final Consumer<String> failed;
    private boolean running;
    private boolean wanted;

    /// Does nothing until it is asked.
    ///
    /// @param prepare reads the inputs on the FX thread, and returns the work to be done with them
    public Refresher(Calls calls, Supplier<Supplier<T>> prepare, Consumer<T> then, Consumer<String> failed) {
        this.calls = calls;
        this.prepare = prepare;
        this.then = then;
        this.failed = failed;
    }

    public void request() {
        wanted = running;
        if (!running) {
            running = true;
            calls.call(prepare.get(), result -> finish(then, result), reason -> finish(failed, reason));
        }
    }

    public boolean isRunning() {
        return running;
    }

    private <R> void finish(Consumer<R> receiver, R result) {
        running = false;
        receiver.accept(result);
        if (wanted) {
            request();
        }
    }
}
