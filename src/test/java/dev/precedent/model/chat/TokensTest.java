package dev.precedent.model.chat;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TokensTest {
    @ParameterizedTest
    @CsvSource({"'', 0", "button, 1", "primaryButtonColor, 3", "internationalisation, 3", "1234567890, 9", "日本語, 6"})
    void costsWordsByLengthAndTheRestByCharacter(String text, int tokens) {
        assertThat(Tokens.estimate(text)).isEqualTo(tokens);
    }

    /// A budget is filled by cutting text until it fits, which works only if less text never costs more.
    @Property(seed = "7")
    void longerTextNeverCostsLess(@ForAll String start, @ForAll String rest) {
        assertThat(Tokens.estimate(start + rest)).isGreaterThanOrEqualTo(Tokens.estimate(start));
    }
}
