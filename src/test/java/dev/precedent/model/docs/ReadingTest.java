package dev.precedent.model.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingTest {
    private final Reading reading = new Reading(
            new Receipt("a.md", "0", List.of(), 1, Receipt.Mode.SUMMARISED, false, List.of()),
            List.of(new Passage("", new LineRange(1, 2), "Pad cards by **18px**,\nnever by `1em`.", 1)),
            "All about margins.");

    @ParameterizedTest
    @ValueSource(strings = {"Pad cards by 18px", "“pad cards by 18px, never by 1em.”", "… never by `1em`"})
    void wordsThatWereSentAreAQuotation(String quotation) {
        assertThat(reading.quotes(quotation)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Pad cards by 8px", "8px", "All about margins.", "", "..."})
    void otherWordsAreNot(String quotation) {
        assertThat(reading.quotes(quotation)).isFalse();
    }
}
