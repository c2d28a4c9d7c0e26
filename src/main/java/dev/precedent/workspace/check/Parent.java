package dev.precedent.workspace.check;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/// Starts processes from one thread that lasts as long as Precedent does.
///
/// A sandbox dies with its parent, which to Linux is the thread that started it, and a virtual thread's carrier ends
/// when it has been idle for a while.
final class Parent {
    private static final Executor THREAD = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("check-parent").factory());

    private Parent() {}

    /// Waits through an interrupt, so that no process starts without someone to end it.
    static Process start(ProcessBuilder builder) throws IOException {
        var started = new CompletableFuture<Process>();
        THREAD.execute(() -> {
            try {
                started.complete(builder.start());
            } catch (IOException | RuntimeException | Error e) {
                started.completeExceptionally(e);
            }
        });
        try {
            return started.join();
        } catch (CompletionException e) {
            throw new IOException(requireNonNullElse(e.getCause(), e).getMessage(), e);
        }
    }
}
