package dev.precedent.prompt;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RepetitionTest {
    private static final String ROWS = IntStream.range(0, 30)
            .mapToObj("const row%d = next();\n"::formatted)
            .collect(joining());

    @Test
    void aLongStretchFourTimesOverIsALoopWhereverItIsCut() {
        assertThat(Repetition.ending("Here it is:\n" + ROWS.repeat(4) + "const ro"))
                .get()
                .asString()
                .hasSize(4 * ROWS.length());
    }

    @Test
    void alikeLinesAShortRunAndALoopThatWasLeftAreNot() {
        assertThat(List.of("", ROWS.repeat(3), "0, ".repeat(400), ROWS.repeat(5) + "done();\n"))
                .allMatch(text -> Repetition.ending(text).isEmpty());
    }
}
