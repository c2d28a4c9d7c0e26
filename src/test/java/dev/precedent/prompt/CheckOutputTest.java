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
}
