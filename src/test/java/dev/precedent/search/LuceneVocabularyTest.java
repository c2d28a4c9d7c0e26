package dev.precedent.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.testing.TestSearch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LuceneVocabularyTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            parseHTTPHeaders        | parsing http header
            $radius-soft            | RADIUS_SOFT
            src/ProductCard.scss    | src product cards scss
            Café                    | cafe
            the user's URLs         | user url
            Don’t round the corners | rounded corner
            toString                | strings
            """)
    void spellingsOfTheSameWordsGiveTheSameTerms(String one, String other) {
        assertThat(TestSearch.VOCABULARY.terms(one)).isNotEmpty().isEqualTo(TestSearch.VOCABULARY.terms(other));
    }

    @Test
    void termsKeepTheirOrderAndRepeats() {
        assertThat(TestSearch.VOCABULARY.terms("8px gap, 4px gap")).containsExactly("8px", "gap", "4px", "gap");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \r\n", "?!", "it is what it is"})
    void textWithoutContentHasNoTerms(String text) {
        assertThat(TestSearch.VOCABULARY.terms(text)).isEmpty();
    }
}
