package dev.precedent.learning;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class Bm25Test {
    private static final List<String> CORNERS = List.of("round", "corner", "button");
    private static final List<String> COLOURS = List.of("blue", "button");
    private static final List<String> RETRIES = List.of("retry", "request");

    @Test
    void aRareTermOutweighsACommonOne() {
        float[] scores = Bm25.of(List.of(CORNERS, COLOURS, RETRIES)).scores(List.of("button", "retry"));
        assertThat(scores[2]).isGreaterThan(scores[1]);
    }

    @Test
    void theShorterOfTwoMatchesWinsAndTheRestScoreNothing() {
        float[] scores = Bm25.of(List.of(CORNERS, COLOURS, RETRIES)).scores(List.of("button"));
        assertThat(scores[1]).isGreaterThan(scores[0]);
        assertThat(scores[0]).isPositive();
        assertThat(scores[2]).isZero();
    }

    @Test
    void aRemovedDocumentLeavesNoTrace() {
        var index = Bm25.of(List.of(CORNERS, RETRIES));
        index.remove(1, RETRIES);
        index.add(1, COLOURS);
        List<String> query = List.of("button", "retry", "corner");
        assertThat(index.scores(query))
                .isEqualTo(Bm25.of(List.of(CORNERS, COLOURS)).scores(query));
    }
}
