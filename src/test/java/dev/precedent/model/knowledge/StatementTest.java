package dev.precedent.model.knowledge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatementTest {
    private static final Statement RADIUS = new Statement("Which café radius?", "Use 8px", "");

    @Test
    void trimsItsTextsAndNeedsNoReasoning() {
        assertThat(Statement.checked(" Which café radius?\r\n", "\tUse 8px ", null))
                .isEqualTo(RADIUS);
    }

    @Test
    void namesTheTextThatIsEmptyOrTooLong() {
        assertThatThrownBy(() -> Statement.checked("q", " \n", "")).hasMessageContaining("\"chosen\" is empty");
        assertThatThrownBy(() -> Statement.checked("q", "c", "x".repeat(Statement.LIMIT + 1)))
                .hasMessageContaining("\"reasoning\" may have at most 20,000 characters");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "WHICH CAFÉ RADIUS?",
                " Which\r\n café\tradius? ",
                "Which\u00a0café radius?\u00a0",
                "Which cafe\u0301 radius?"
            })
    void identityIgnoresHowTheSameWordsWereTyped(String question) {
        assertThat(new Statement(question, "use 8PX", "Other reasons.").identity())
                .isEqualTo(RADIUS.identity());
    }

    @Test
    void identityOfPlainTextIgnoresItsSpacingToo() {
        assertThat(List.of(" Which radius? ", "Which  radius?", "Which\tradius?", "Which\u00a0radius?"))
                .extracting(question -> new Statement(question, "8px", "").identity())
                .containsOnly(new Statement("which radius?", "8px", "").identity());
    }

    @Test
    void identityTellsSimilarStatementsApart() {
        assertThat(new Statement("Which café radius?", "Use 4px", "").identity())
                .isNotEqualTo(RADIUS.identity());
        assertThat(new Statement("Which café radius? Use", "8px", "").identity())
                .isNotEqualTo(RADIUS.identity());
    }
}
