package dev.precedent.server.mcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.testing.TestApp;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class PendingSessionTest {
    private static final Duration GLANCE = Duration.ofMillis(20);

    @Test
    void aCallDuringSetUpIsToldHowFarItHasCome() {
        var gaveUp = new AtomicBoolean();
        var opening = new PendingSession(
                progress -> {
                    progress.say("Installing MongoDB");
                    try {
                        new CountDownLatch(1).await();
                    } catch (InterruptedException _) {
                        gaveUp.set(true);
                    }
                    throw new Cancelled();
                },
                Progress.SILENT,
                GLANCE);

        await().untilAsserted(() -> assertThatThrownBy(opening::get).hasMessageContaining("Installing MongoDB"));
        opening.close();

        assertThat(gaveUp).isTrue();
    }

    @Test
    void aFailureIsTriedAgainAtTheNextCall() {
        var attempts = new AtomicInteger();
        try (var opening = new PendingSession(
                _ -> {
                    throw PrecedentException.unavailable("Attempt " + attempts.incrementAndGet());
                },
                Progress.SILENT,
                TestApp.PATIENCE)) {
            assertThatThrownBy(opening::get).hasMessage("Attempt 1");
            assertThatThrownBy(opening::get).hasMessage("Attempt 2");
        }
    }
}
