package dev.precedent.learning.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardViolation;
import dev.precedent.syntax.TreeSitterSyntax;
import dev.precedent.testing.Diffs;
import java.util.List;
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

        assertThat(violations(NO_HEX, Diff.parse(diff)))
                .containsExactly(new GuardViolation(NO_HEX, "ui/a.scss", 2, "color: #333;"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"web/styles", "./web/styles/", "styles", "*.css, *.scss", "*.{css,scss},*.less"})
    void aFolderOrAListOfGlobsCoversItsFiles(String glob) {
        var guard = new Guard(glob, Guard.Kind.FORBIDDEN, "red");
        String diff = Diffs.of("web/styles/forms/a.scss", "+red") + Diffs.of("web/styles.js", "+red");

        assertThat(violations(guard, Diff.parse(diff)))
                .containsExactly(new GuardViolation(guard, "web/styles/forms/a.scss", 1, "red"));
    }

    @Test
    void aRequiredPatternIsAskedOfEachFileThatGainsLines() {
        var guard = new Guard("*.java", Guard.Kind.REQUIRED, "@Test");
        String diff = Diffs.of("A.java", "+@Test", "+void a() {}")
                + Diffs.of("B.java", "+void b() {}")
                + Diffs.of("C.java", "-gone");

        assertThat(violations(guard, Diff.parse(diff))).containsExactly(new GuardViolation(guard, "B.java", 0, ""));
    }

    @Test
    void aPatternThatWouldBacktrackForEverFinishes() {
        var guard = new Guard("*", Guard.Kind.FORBIDDEN, "(a+)+$");

        assertThat(violations(guard, Diffs.parsed("a", "+" + "a".repeat(20_000) + "!")))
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

    private static List<GuardViolation> violations(Guard guard, Diff diff) {
        return Guards.violations(guard, ChangedFile.shownBy(diff), new TreeSitterSyntax());
    }
}
