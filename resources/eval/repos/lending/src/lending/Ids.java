package lending;

import java.util.concurrent.atomic.AtomicLong;

final class Ids {
    private static final AtomicLong LAST = new AtomicLong(System.currentTimeMillis());

    static String mint() {
        return Long.toString(LAST.incrementAndGet(), 36);
    }
}
