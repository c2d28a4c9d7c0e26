package dev.precedent.ui.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.DiffLine;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.syntax.TreeSitterSyntax;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiffRowsTest {
    private static final FileDiff FILE = Diff.parse("""
            diff --git a/a.scss b/a.scss
            @@ -4,4 +4,3 @@
             .a { /* b */
            -  padding: 4px 2em 0;
            -  margin: 0;
            +  padding: 8px 2em 1px;
             }
            @@ -10,4 +9,4 @@
            -x
            +y
             10
             11
             12
            """).files().getFirst();
    private static final List<String> TEXT =
            IntStream.rangeClosed(1, 14).mapToObj(String::valueOf).toList();

    @Test
    void splitSetsALineBesideItsReplacement() {
        List<DiffRow> rows = new DiffRows(FILE, 0, Map.of()).of(true, List.of());

        assertThat(((DiffRow.Split) rows.get(3)).left().other().text()).contains("8px");
        assertThat(((DiffRow.Split) rows.get(4)).right()).isNull();
    }

    @Test
    void eachWordThatChangedIsMarked() {
        String line = "  padding: 8px 2em 1px;";

        assertThat(CodeLine.changedWords(line, "  padding: 4px 2em 0;"))
                .map(range -> line.substring(range.getStart(), range.getEnd()))
                .containsExactly("8px", "1px");
        assertThat(CodeLine.changedWords(line, "  margin: 0;")).isEmpty();
    }

    @Test
    void aHunkHasColoursAlthoughItIsNoWholeFile() {
        DiffLine first = FILE.hunks().getFirst().lines().getFirst();

        assertThat(Colours.of(FILE, new TreeSitterSyntax()).get(first)).contains(new Colours.Span(5, 12, "comment"));
    }

    @Test
    void gapsOpenUntilTheWholeFileShows() {
        assertThat(new DiffRows(FILE, 0, Map.of()).of(false, List.of()))
                .filteredOn(DiffRow.Gap.class::isInstance)
                .containsExactly(
                        new DiffRow.Gap("a.scss", 0, 3),
                        new DiffRow.Gap("a.scss", 1, 2),
                        new DiffRow.Gap("a.scss", 2, 0));

        FileDiff whole = FILE.widened(0, 2, TEXT)
                .widened(0, 2, TEXT)
                .widened(1, 40, TEXT)
                .widened(2, 40, TEXT);
        List<DiffRow> rows = new DiffRows(whole, TEXT.size(), Map.of()).of(false, List.of());

        assertThat(rows).noneMatch(DiffRow.Gap.class::isInstance);
        assertThat(rows.stream().mapToInt(DiffRow::number).filter(number -> number > 0))
                .containsExactlyElementsOf(IntStream.rangeClosed(1, 14).boxed().toList());
        assertThat(whole.hunks().getFirst().lines().getLast().oldNumber()).isEqualTo(9);
    }
}
