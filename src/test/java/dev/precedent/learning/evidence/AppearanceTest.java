package dev.precedent.learning.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.learning.Rules;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Example;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.testing.Diffs;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppearanceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Use $space-2 for padding, never 8px        | padding: $space-2;        | true
            Use $space-2 for padding, never 8px        | padding: 12px;            | false
            Use $space-2 for padding, never 8px        | padding: $space-2 8px;    | false
            Use the $space-* tokens                    | margin: $space-4;         | true
            Gaps are 8px                               | gap: 18px;                | false
            Use rem instead of px                      | font-size: 1.5rem;        | true
            Don’t use px for font sizes                | font-size: 14px;          | false
            Fetch with useQuery, e.g. in hooks         | const a = useQuery(key);  | true
            Log through `logger`, not console.log()    | console.log(logger);      | false
            Errors are reported with a toast message   | showToastMessage(error);  | true
            Errors are reported with a toast message   | throw error;              | false
            """)
    void aRuleShowsByItsDistinctiveWords(String rule, String added, boolean shows) {
        assertThat(Appearance.shows(rule(rule), Diffs.parsed("a.txt", "+" + added)))
                .isEqualTo(shows);
    }

    @Test
    void aBanShowsInAChangeThatRemovesWhatItBans() {
        assertThat(Appearance.shows(
                        rule("Never use !important"), Diffs.parsed("a.css", "-top: 0 !important;", "+top: 0;")))
                .isTrue();
    }

    @Test
    void aGuardSpeaksForItsRule() {
        Decision rule = rule("Colours come from the theme");
        Decision guarded = rule.with(rule.curation().withGuard(new Guard("*.css", Guard.Kind.FORBIDDEN, "#[0-9a-f]+")));

        assertThat(Appearance.shows(guarded, Diffs.parsed("a.css", "+color: var(--ink);")))
                .isTrue();
        assertThat(Appearance.shows(guarded, Diffs.parsed("a.css", "+color: #fff; /* theme colours */")))
                .isFalse();
        assertThat(Appearance.shows(guarded, Diffs.parsed("a.js", "+run();"))).isFalse();
    }

    @Test
    void theExampleComesFromTheFileInWhichTheRuleShows() {
        String diff = Diffs.of("a.js", "+run();")
                + Diffs.of("b.scss", " .card {", "-  padding: 0;", "+  padding: $space-2;", " }");

        assertThat(Appearance.example(rule("Use $space-2"), "Pad the card", Diff.parse(diff)))
                .contains(new Example(
                        "Pad the card", "b.scss", ".card {\n  padding: 0;\n}", ".card {\n  padding: $space-2;\n}"));
    }

    @Test
    void aLongChangeIsCutToTheLinesThatMatter() {
        String[] lines = IntStream.range(0, 200)
                .mapToObj(n -> n == 150 ? "+gap: $space-2;" : "+line " + n)
                .toArray(String[]::new);

        Example example = Appearance.example(rule("Use $space-2"), "Task", Diffs.parsed("a.scss", lines))
                .orElseThrow();

        assertThat(example.after().lines()).hasSize(6).contains("gap: $space-2;");
    }

    @Test
    void aSmallChangeInALongHunkKeepsTwoLinesOfContext() {
        String[] lines = IntStream.range(0, 30)
                .mapToObj(n -> n == 20 ? "+gap: $space-2;" : n == 19 ? "-gap: 0;" : " " + n)
                .toArray(String[]::new);

        assertThat(Appearance.example(rule("Use $space-2"), "Task", Diffs.parsed("a.scss", lines)))
                .contains(new Example("Task", "a.scss", "17\n18\ngap: 0;\n21\n22", "17\n18\ngap: $space-2;\n21\n22"));
    }

    @Test
    void aMinifiedLineMakesNoExample() {
        assertThat(Appearance.example(
                        rule("Use $space-2"), "Task", Diffs.parsed("a.css", "+" + "gap:$space-2;".repeat(500))))
                .isEmpty();
    }

    private static Decision rule(String chosen) {
        return Rules.byPerson("How?", chosen);
    }
}
