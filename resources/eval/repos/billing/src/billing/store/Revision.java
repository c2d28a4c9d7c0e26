package billing.store;

import java.util.concurrent.atomic.AtomicLong;

final class Revision {
    private static final AtomicLong NUMBER = new AtomicLong();

    static void bump() {
        NUMBER.incrementAndGet();
    }

    static long current() {
        return NUMBER.get();
    }
}
