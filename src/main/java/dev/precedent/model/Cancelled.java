package dev.precedent.model;

/// Thrown by blocking work whose thread was interrupted. Interrupting is how everything in Precedent is cancelled.
public final class Cancelled extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Cancelled() {
        super("Cancelled.");
    }

    /// Keeps the interrupt that `cause` consumed, so that the next blocking call stops too.
    public static Cancelled by(InterruptedException cause) {
        Thread.currentThread().interrupt();
        var cancelled = new Cancelled();
        cancelled.initCause(cause);
        return cancelled;
    }

    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new Cancelled();
        }
    }

    /// Does the clearing up that must happen even on an interrupted thread, and keeps the interrupt.
    public static void despite(Runnable clearingUp) {
        boolean interrupted = Thread.interrupted();
        try {
            clearingUp.run();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
