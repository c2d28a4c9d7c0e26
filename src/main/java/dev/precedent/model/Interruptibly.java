package dev.precedent.model;

import java.time.Duration;
import java.util.concurrent.locks.Lock;

/// The JDK's waits, which here end in [Cancelled] when the thread is interrupted.
public final class Interruptibly {
    private Interruptibly() {}

    public static void sleep(Duration time) {
        try {
            Thread.sleep(time);
        } catch (InterruptedException e) {
            throw Cancelled.by(e);
        }
    }

    public static void lock(Lock lock) {
        try {
            lock.lockInterruptibly();
        } catch (InterruptedException e) {
            throw Cancelled.by(e);
        }
    }
}
