package dev.precedent.learning.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardViolation;
import dev.precedent.testing.Diffs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuardsTest {
    private static final Guard NO_HEX = new Guard("*.scss", Guard.Kind.FORBIDDEN, "#[0-9a-f]{3,6}");

    @Test
    void onlyAddedLinesOfCoveredFilesCanBreakABan() {
        String diff =
                Diffs.of("ui/a.scss", " top: #111;", "-color: #222;", "+color: #333;") + Diffs.of("a.md", "+#444");

        assertThat(Guards.violations(NO_HEX, Diff.parse(diff)))
                .containsExactly(new GuardViolation(NO_HEX, "ui/a.scss", 2, "color: #333;"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"web/styles", "./web/styles/", "styles", "*.css, *.scss", "*.{css,scss},*.less"})
    void aFolderOrAListOfGlobsCoversItsFiles(String glob) {
        var guard = new Guard(glob, Guard.Kind.FORBIDDEN, "red");
        String diff = Diffs.of("web/styles/forms/a.scss", "+red") + Diffs.of("web/styles.js", "+red");

        assertThat(Guards.violations(guard, Diff.parse(diff)))
                .containsExactly(new GuardViolation(guard, "web/styles/forms/a.scss", 1, "red"));
    }

    @Test
    void aRequiredPatternIsAskedOfEachFileThatGainsLines() {
        var guard = new Guard("*.java", Guard.Kind.REQUIRED, "@Test");
        String diff = Diffs.of("A.java", "+@Test", "+void a() {}")
                + Diffs.of("B.java", "+void b() {}")
                + Diffs.of("C.java", "-gone");

        assertThat(Guards.violations(guard, Diff.parse(diff)))
                .containsExactly(new GuardViolation(guard, "B.java", 0, ""));
    }

    @Test
    void aPatternThatWouldBacktrackForEverFinishes() {
        var guard = new Guard("*", Guard.Kind.FORBIDDEN, "(a+)+$");

        assertThat(Guards.violations(guard, Diffs.parsed("a", "+" + "a".repeat(20_000) + "!")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (unclosed                   | not valid
            (?<!x)px                    | look-around
            (((a{100}){100}){100}){100} | repeats too much
            ''                          | needs both
            """)
    void aPatternThatCannotBeEnforcedIsRefusedWithTheReason(String pattern, String reason) {
        assertThatThrownBy(() -> Guards.validate(new Guard("*", Guard.Kind.FORBIDDEN, pattern)))
                .isInstanceOf(PrecedentException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Colours come from the theme        | color: #fff;         | color: $ink;     | FORBIDDEN | top: #0a0a0a;
            Use 8px, not 4px                   | gap: 4px;            | gap: 8px;        | FORBIDDEN | top: 4px;
            Log with log.info, not console.log | console.log(a);      | log.info(a);     | FORBIDDEN | console.log(b);
            Bold is top: 600, never top: bold  | top: bold;           | top: 600;        | FORBIDDEN | top: bold;
            Wrap text in translate()           | say(hello);          | translate(hello) | REQUIRED  | say(bye);
            """)
    void anOfferedGuardStopsTheMistakeElsewhere(
            String rule, String rejected, String accepted, Guard.Kind kind, String again) {
        Guard guard = GuardOffers.draw(rule, Diffs.parsed("a.x", "+" + rejected), Diffs.parsed("a.x", "+" + accepted))
                .orElseThrow();

        assertThat(guard.kind()).isEqualTo(kind);
        assertThat(Guards.violations(guard, Diffs.parsed("other/b.x", "+" + again)))
                .hasSize(1);
        assertThat(Guards.violations(guard, Diffs.parsed("a.x", "+" + accepted)))
                .isEmpty();
    }

    @Test
    void noGuardIsOfferedUnlessItTellsTheTwoChangesApart() {
        Diff rejected = Diffs.parsed("a.css", "+gap: 4px;");

        assertThat(GuardOffers.draw("Never px", rejected, Diffs.parsed("a.css", "+gap: 8px;")))
                .isEmpty();
        assertThat(GuardOffers.draw("Never px", rejected, Diffs.parsed("a.js", "+gap();")))
                .isEmpty();
    }
}
