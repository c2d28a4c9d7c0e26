package dev.precedent.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TaskTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Style the button | EDIT
            Can you make the header sticky? | EDIT
            How about a darker footer? | EDIT
            Use a?.b in the reducer | EDIT
            Where is the cart total computed? | ANSWER
            explain the store | ANSWER
            Could you describe the API client | ANSWER
            Why does the total drift? Fix it. | UNCLEAR
            Is the cart saved anywhere? | UNCLEAR
            """)
    void tellsOrdersFromQuestions(String task, TaskText.Need need) {
        assertThat(new TaskText(task).need()).isEqualTo(need);
    }

    @Test
    void findsPathsAmongOtherWords() {
        assertThat(new TaskText(
                                "In ./src/café.js and `a/b.test.ts`, call cart.set() as https://x.invalid/y.js does. See main.py.")
                        .paths())
                .containsExactly("src/café.js", "a/b.test.ts", "main.py");
    }

    @Test
    void tellsAFileToLookAtFromOneToChange() {
        assertThat(new TaskText("Use the blue from styles/tokens.css in a.css").onlyPointsTo("styles/tokens.css"))
                .isTrue();
        assertThat(new TaskText("Use the blue from styles/tokens.css in a.css").onlyPointsTo("a.css"))
                .isFalse();
        assertThat(new TaskText("Remove the blue from tokens.css").onlyPointsTo("styles/tokens.css"))
                .isFalse();
    }
}
