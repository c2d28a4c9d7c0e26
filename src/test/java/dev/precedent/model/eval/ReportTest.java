package dev.precedent.model.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.precedent.model.run.RunStatus;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
    @ParameterizedTest
    @CsvSource({"81, 263, 0.2553, 0.3662", "15, 148, 0.0624, 0.1605", "0, 20, 0, 0.1611", "29, 29, 0.8830, 1"})
    void aRateHasWilsonsInterval(int hits, int count, double low, double high) {
        assertInterval(Estimate.rate(hits, count), low, high);
    }

    @ParameterizedTest
    @CsvSource({
        "36, 12, 2, 0, 0.0569, 0.3404",
        "20, 12, 2, 16, 0.0562, 0.3292",
        "18, 12, 2, 18, 0.0562, 0.3290",
        "36, 14, 0, 0, 0.1528, 0.4167",
        "0, 30, 0, 0, 0.8395, 1",
        "54, 0, 0, 0, -0.0664, 0.0664"
    })
    void aDifferenceOfRatesHasNewcombesPairedInterval(
            int both, int first, int second, int neither, double low, double high) {
        assertInterval(Estimate.pairedRates(both, first, second, neither), low, high);
        assertInterval(Estimate.pairedRates(both, second, first, neither), -high, -low);
    }

    @Test
    void aMeansIntervalIsAboutTwoStandardErrorsAndAlwaysTheSame() {
        double[] values = IntStream.rangeClosed(1, 100).asDoubleStream().toArray();

        Estimate mean = Estimate.mean(values);

        assertThat(mean.value()).isEqualTo(50.5);
        assertThat(mean.low()).isCloseTo(44.84, within(0.5));
        assertThat(mean.high()).isCloseTo(56.16, within(0.5));
        assertThat(Estimate.mean(values)).isEqualTo(mean);
    }

    @Test
    void aFewCasesAreNoClearDifference() {
        Estimate few = Estimate.mean(new double[] {30, 30, 30, 30});
        Estimate enough = Estimate.mean(new double[] {30, 30, 30, 30, 30});

        assertThat(few.excludesZero()).isFalse();
        assertThat(Measure.PROMPT_TOKENS.describeDifference(few)).isEqualTo("+30");
        assertThat(enough.excludesZero()).isTrue();
        assertThat(Measure.PROMPT_TOKENS.describeDifference(enough)).isEqualTo("+30 [+30, +30]");
    }

    @Test
    void onlyCasesThatEveryArmFinishedCountAndOnlyUnaidedTrialsAreTimed() {
        Report report = Report.of(new Results(
                new Conditions("suite", "model", 8192, 1, "build"),
                List.of(Arm.NONE, Arm.FULL),
                6,
                List.of(
                        trial("a", Arm.NONE, false, 100, 0),
                        trial("a", Arm.FULL, true, 130, 0),
                        trial("held", Arm.FULL, true, 930, 1),
                        trial("held", Arm.NONE, true, 900, 0),
                        trial("unfinished", Arm.NONE, true, 5, 0)),
                List.of(),
                ""));

        Comparison whole = report.whole();
        assertThat(whole.figure(Arm.NONE, Measure.PASS).map(Measure.PASS::describe))
                .contains("50% [9, 91] 1 of 2");
        assertThat(whole.difference(Arm.FULL, Arm.NONE, Measure.PASS)).contains(Estimate.pairedRates(1, 1, 0, 0));
        assertThat(whole.difference(Arm.FULL, Arm.NONE, Measure.PROMPT_TOKENS)).contains(new Estimate(30, 30, 30, 2));
        assertThat(whole.figure(Arm.FULL, Measure.SECONDS).map(Measure.SECONDS::describe))
                .contains("2.0 (1 timed)");
        assertThat(whole.figure(Arm.FULL, Measure.LESSON)).isEmpty();
        assertThat(report.parts())
                .map(part -> part.name() + " "
                        + part.figure(Arm.NONE, Measure.PASS).orElseThrow().hits())
                .containsExactly("tuning 0", "held-out 1");
    }

    private static void assertInterval(Estimate estimate, double low, double high) {
        assertThat(estimate.low()).isCloseTo(low, within(1e-4));
        assertThat(estimate.high()).isCloseTo(high, within(1e-4));
    }

    private static TrialResult trial(String id, Arm arm, boolean passed, int tokens, int reused) {
        return new TrialResult(
                id,
                "",
                new Case.Labels("other", "other", id.equals("held")),
                arm,
                passed,
                passed,
                RunStatus.VERIFIED,
                1,
                List.of(),
                null,
                null,
                null,
                null,
                new TrialResult.Cost(3, reused, tokens, 10, 2_000, 1_500));
    }
}
