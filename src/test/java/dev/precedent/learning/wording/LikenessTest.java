package dev.precedent.learning.wording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.learning.Rules;
import dev.precedent.learning.recall.StatementVectors;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.testing.TestSearch;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// With the real embedder, since the thresholds mean nothing without it. The pairs are model-labelled.
class LikenessTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            What spacing do cards use?      | Use 8px                          | What spacing do cards use?           | Use 4px                               | CONTRADICTION
            What spacing do cards use?      | Use 8px padding                  | How much padding goes inside a card? | Use 4px padding                       | CONTRADICTION
            Button corner radius            | Buttons have a 6px radius        | How round are buttons?               | Buttons have a 2px radius             | CONTRADICTION
            How are gaps sized?             | Size card gaps in rem            | Which size do gaps have?             | Size card gaps in 4px                 | CONTRADICTION
            How do we indent?               | Use tabs                         | How do we indent?                    | Use spaces                            | CONTRADICTION
            Which state library?            | Use Redux for global state       | Where does global state live?        | Use Zustand for global state          | CONTRADICTION
            Are default exports allowed?    | Use default exports              | Are default exports allowed?         | Never use default exports             | CONTRADICTION
            Which date library?             | Use dayjs, not moment            | Which date library do we use?        | Use moment, not dayjs                 | CONTRADICTION
            Which state library?            | Use Zustand for global state     | Where does global state live?        | Keep global state in Zustand          | SIMILAR
            How are API errors returned?    | Return errors as problem+json    | How should the API return errors?    | Errors are returned as problem+json   | SIMILAR
            How do we space things?         | Use the spacing tokens, never px | How do we space things?              | Never px: always use spacing tokens   | SIMILAR
            What spacing do cards use?      | Use 8px                          | What spacing should cards use?       | Use 8px.                              | SIMILAR
            What spacing do cards use?      | Use `8px`                        | what spacing do cards use            | Use 8px.                              | TWINS
            How do we indent?               | Prefer tabs over spaces          | How do we indent?                    | Prefer spaces over tabs               | SIMILAR
            Lombok?                         | Lombok im Backend verwenden      | Lombok?                              | Lombok im Backend nicht verwenden     | SIMILAR
            Lombok?                         | Использовать Lombok в бэкенде    | Lombok?                              | Не использовать Lombok в бэкенде      | SIMILAR
            What spacing do cards use?      | Use 8px                          | What radius do buttons use?          | Use 4px                               | UNRELATED
            What spacing do cards use?      | Use 8px                          | How thick is the focus ring?         | Use 8px                               | UNRELATED
            Which state library?            | Use Zustand for global state     | Which library fetches server data?   | Use React Query for server state      | UNRELATED
            How are variables named?        | Use camelCase for variable names | How are functions named?             | Use camelCase for function names      | UNRELATED
            Make the label bold             | For bold text write weight: 600  | How to make the label bold?          | Use `weight: 600` for bold label text | UNRELATED
            How are API errors returned?    | Return errors as problem+json    | How are API errors logged?           | Log each error once, with its trace   | UNRELATED
            """)
    void wordsTellApartWhatEmbedsAlike(
            String question, String chosen, String otherQuestion, String otherChosen, Likeness expected) {
        Decision one = Rules.byPerson(question, chosen);
        Decision other = Rules.byPerson(otherQuestion, otherChosen);

        assertThat(List.of(between(one, other), between(other, one)))
                .as("at a cosine of %s", cosine(one, other))
                .containsOnly(expected);
    }

    @Test
    void twoRunsMayAnswerTwoTasksDifferently() {
        assertThat(between(
                        Rules.byRun("a", "Pad the profile card", "Use 8px"),
                        Rules.byRun("b", "Pad the product card", "Use 4px")))
                .isEqualTo(Likeness.UNRELATED);
    }

    private static Likeness between(Decision one, Decision other) {
        return Likeness.between(one, other, cosine(one, other));
    }

    private static double cosine(Decision one, Decision other) {
        return StatementVectors.of(one.statement(), TestSearch.EMBEDDER::embed)
                .cosine(StatementVectors.of(other.statement(), TestSearch.EMBEDDER::embed));
    }
}
