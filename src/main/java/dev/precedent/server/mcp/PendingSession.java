package dev.precedent.server.mcp;

import dev.precedent.engine.api.Session;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Opens a project in the background, so that the server answers while the database is installed or started.
///
/// A failure is told to the calls that waited for it, and the next call tries again.
final class PendingSession implements Supplier<Session>, AutoCloseable {
    private final Function<Progress, Session> open;
    private final Progress progress;
    private final Duration patience;
    private final ExecutorService opener = Executors.newVirtualThreadPerTaskExecutor();
    private volatile String step = "starting the database";
    private @Nullable Future<Session> attempt;

    /// A call that has waited for `patience` is told to come back.
    PendingSession(Function<Progress, Session> open, Progress progress, Duration patience) {
        this.open = open;
        this.progress = progress;
        this.patience = patience;
    }

    synchronized Future<Session> begin() {
        if (attempt == null || attempt.state() == Future.State.FAILED) {
            attempt = opener.submit(() -> open.apply((latest, done, total) -> {
                step = latest;
                progress.report(latest, done, total);
            }));
        }
        return attempt;
    }

    @Override
    public Session get() {
        try {
            return begin().get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            throw Cancelled.by(e);
        } catch (TimeoutException _) {
            throw PrecedentException.unavailable(
                    "Precedent is still setting itself up (%s). Call again in a minute.".formatted(step));
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        }
    }

    /// Waits for the attempt to give up, or a database that it was starting would be left behind.
    @Override
    public void close() {
        opener.shutdownNow();
        opener.close();
    }
}
