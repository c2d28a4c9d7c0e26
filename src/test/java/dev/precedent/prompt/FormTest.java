package dev.precedent.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormTest {
    private final Form form = new Form().text("why", 30).choices("files", List.of("a", "b", "c"), 2);

    @Test
    void whatTheSchemaForbidsIsDroppedWhenAServerIgnoresIt() {
        Form.Filled reply = form.read("Sure: {\"files\": [\"../x\", \"b\", \"b\", \"a\", \"c\"], \"why\": {}} Done.")
                .orElseThrow();

        assertThat(reply.choices("files")).containsExactly("b", "a");
        assertThat(reply.text("why")).isEmpty();
    }

    @Test
    void aTextThatHitItsLimitEndsAtItsLastSentence() {
        assertThat(form.read("{\"why\": \"It is short. And then it goes on\"}")
                        .orElseThrow()
                        .text("why"))
                .isEqualTo("It is short.");
    }

    @Test
    void halfACharacterAndControlCharactersAreDropped() {
        assertThat(form.read("{\"why\": \"a\\ud83d\\u0000\\nb 🙂\"}")
                        .orElseThrow()
                        .text("why"))
                .isEqualTo("a b 🙂");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "no", "{\"files\": [\"a\""})
    void anythingButAWholeObjectIsUnreadable(String reply) {
        assertThat(form.read(reply)).isEmpty();
    }
}
