package billing.api;

import java.time.Duration;

final class Budgets {
    static final Duration INTERNAL = Duration.ofMillis(800);
    static final Duration OUTBOUND = Duration.ofSeconds(4);
    static final Duration BATCH = Duration.ofMinutes(2);
}
