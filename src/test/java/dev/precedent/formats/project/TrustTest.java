package dev.precedent.formats.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.project.ProjectConfig;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrustTest {
    private static final ProjectConfig CHECKS =
            new ProjectConfig(List.of("npm test"), List.of(), Map.of(), Duration.ofMinutes(1));

    @TempDir
    Path home;

    @Test
    void consentToConfinedChecksLapsesWhenTheMachineCannotConfineThem() throws IOException {
        trust(true).add(CHECKS);

        assertThat(trust(true).covers(CHECKS)).isTrue();
        assertThat(trust(false).covers(CHECKS)).isFalse();
    }

    @Test
    void consentToUnconfinedChecksHoldsOnceTheyAreConfined() throws IOException {
        trust(false).add(CHECKS);

        assertThat(trust(false).covers(CHECKS)).isTrue();
        assertThat(trust(true).covers(CHECKS)).isTrue();
    }

    private Trust trust(boolean canConfine) {
        return new Trust(home, home, () -> List.of("shop"), () -> canConfine);
    }
}
