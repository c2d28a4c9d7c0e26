package dev.precedent.learning.wording;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdherenceTest {
    private static final String TASK = "Add a Cancel link to the order page";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Call Clock.now(), never Date.now().          | at = Date.now();                  | true
            Call Clock.now(), never Date.now().          | at = Clock.now();                 | false
            Every link sets rel="noopener".              | <Link to="/cancel">Cancel</Link>  | true
            Every link sets rel="noopener".              | <Link rel="noopener">Cancel</Link>| false
            A dialog's heading needs id="dialog-title".  | <h2>Order</h2>                    | false
            """)
    void doubtsOnlyLinesThatTouchOnTheRuleAndDoNotPlainlyFollowIt(String rule, String lines, boolean doubted) {
        assertThat(new Adherence(rule, TASK).doubts(lines)).isEqualTo(doubted);
    }

    @Test
    void aTaskThatSpellsOutWhatTheRuleBansOverrulesIt() {
        assertThat(new Adherence("Never use print", "Show the total with print()").doubts("print(total)"))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Call Clock.now(), never Date.now().      | at = Date.now();            | at = Clock.now();                    | true
            Call Clock.now(), never Date.now().      | at = now;                   | at = Date.now() + Clock.now();       | false
            Every link sets rel="noopener".          | <Link>Cancel</Link>         | <Link rel="noopener">Cancel</Link>   | true
            Every link sets rel="noopener".          | <Link>Cancel</Link>         | <Link>Cancel it</Link>               | false
            Links have a name, like name="home".     | <Link name="cancel" />      | <Link name="home" />                 | false
            """)
    void prefersARevisionOnlyIfItGainsOnTheRuleAndKeepsTheTask(
            String rule, String lines, String revision, boolean preferred) {
        assertThat(new Adherence(rule, TASK).prefers(revision, lines)).isEqualTo(preferred);
    }
}
