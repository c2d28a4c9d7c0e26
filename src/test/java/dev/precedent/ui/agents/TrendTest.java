package dev.precedent.ui.agents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.knowledge.Mark;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrendTest {
    private static List<Mark> marks(String results) {
        return results.chars()
                .mapToObj(result -> new Mark(Instant.EPOCH, result == '+'))
                .toList();
    }

    @Test
    void eachPointLooksBackOverItsWindowOnly() {
        assertThat(Trend.of(marks("--++"), 2).points())
                .extracting(Trend.Point::rate)
                .containsExactly(0.0, 0.0, 0.5, 1.0);
    }

    @Test
    void aLongSeriesIsThinnedAndStillEndsOnItsLastResult() {
        Trend trend = Trend.of(marks("+".repeat(1000) + "-"), Integer.MAX_VALUE);

        assertThat(trend.points())
                .hasSizeBetween(30, 60)
                .last()
                .isEqualTo(new Trend.Point(1001, Instant.EPOCH, false, 1000, 1001));
    }

    @Test
    void theLatestRunsAreComparedWithAsManyBeforeThem() {
        assertThat(new FirstAttempts(marks("+-+-+++")).comparison())
                .isEqualTo("3 of the last 3 runs, against 1 of the 3 before them.");
    }
}
