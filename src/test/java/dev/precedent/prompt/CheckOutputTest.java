package dev.precedent.prompt;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.chat.Tokens;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CheckOutputTest {
    @Test
    void theFailureSurvivesALongOutput() {
        String noise = IntStream.range(0, 500).mapToObj(i -> "ok " + i).collect(joining("\n"));

        String gist = CheckOutput.gist(noise + "\nAssertionError: 3 != 4\n=====\n" + noise.replace("ok", "done"), 40);

        assertThat(gist).contains("AssertionError: 3 != 4").doesNotContain("=====");
        assertThat(Tokens.estimate(gist)).isLessThanOrEqualTo(40);
    }

    @Test
    void aFailureInAnotherScriptIsKept() {
        assertThat(CheckOutput.gist("-----\nсумма неверна\n", 100)).isEqualTo("сумма неверна");
    }

    @Test
    void timesAndLinesMayDifferButValuesMayNot() {
        String failure = "a.py:3: <Cart at 0x7fa1> got 0\n1 failed in 0.02s (12 ms)";

        assertThat(CheckOutput.alike(failure, "a.py:14: <Cart at 0x7fc9> got 0\n1 failed in 1.31s (7 ms)"))
                .isTrue();
        assertThat(CheckOutput.alike(failure, failure.replace("got 0", "got 5")))
                .isFalse();
    }
}
