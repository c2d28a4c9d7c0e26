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
            Where the cart is empty, show a hint | UNCLEAR
            Can you find where the total is computed? | UNCLEAR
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Make test_cart.py pass                           | true  | false
            Get CartTest.java green                          | true  | false
            Make lint.sh pass again                          | true  | false
            Fix the failing test. Do not edit the tests.     | true  | false
            Change total so the tests pass                   | true  | false
            Update cart.py to make tests pass                | true  | false
            Add a checkout button with the latest price      | false | false
            Fix the typo in README.md                        | false | false
            Make the header fixed                            | false | false
            Add a unit test for total                        | false | true
            Extend CartTest with an empty cart               | false | true
            """)
    void tellsMakingTestsPassFromWritingThem(String task, boolean repairs, boolean writesTests) {
        assertThat(new TaskText(task).repairs()).isEqualTo(repairs);
        assertThat(new TaskText(task).writesTests()).isEqualTo(writesTests);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Speed it up. Don't touch `src/a.js`.             | true
            Do not edit b.js, src/a.js or c.js               | true
            Without changing anything in a.js, speed it up   | true
            Speed it up and leave a.js alone                 | true
            Fix the caller, not a.js                         | true
            Without changing the API in src/a.js, speed it up | false
            Without changing the tests, speed up a.js        | false
            Speed up a.js. Never touch data.js               | false
            Speed up the cart                                | false
            """)
    void knowsWhichFileMustBeLeftAlone(String task, boolean spared) {
        assertThat(new TaskText(task).spares("src/a.js")).isEqualTo(spared);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Use the blue from data.css in a.css              | false
            Fix the colour defined in a.css                  | false
            Use the colour defined in a.css                  | true
            Style it as specified by `styles/a.css`          | true
            """)
    void aPointerIsToOneWholeFileName(String task, boolean points) {
        assertThat(new TaskText(task).onlyPointsTo("styles/a.css")).isEqualTo(points);
    }
}
