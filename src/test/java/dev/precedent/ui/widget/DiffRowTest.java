package dev.precedent.ui.widget;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.diff.Diff;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiffRowTest {
    private static final Diff DIFF = Diff.parse("""
            diff --git a/a.scss b/a.scss
            @@ -1,3 +1,2 @@
             .a {
            -  padding: 4px;
            -  margin: 0;
            +  padding: 8px;
            """);

    @Test
    void splitSetsALineBesideItsReplacementAndMarksWhatDiffers() {
        List<DiffRow> rows = DiffRow.of(DIFF, true);

        var changed = (DiffRow.Split) rows.get(2);
        assertThat(marked(changed.left())).isEqualTo("4");
        assertThat(marked(changed.right())).isEqualTo("8");
        assertThat(((DiffRow.Split) rows.get(3)).right()).isNull();
    }

    @Test
    void unifiedKeepsGitsOrder() {
        assertThat(DiffRow.of(DIFF, false).stream()
                        .skip(1)
                        .map(row -> ((DiffRow.Unified) row).line().line()))
                .containsExactlyElementsOf(
                        DIFF.files().getFirst().hunks().getFirst().lines());
    }

    private static String marked(DiffRow.Marked line) {
        return line.line().text().substring(line.from(), line.to());
    }
}
