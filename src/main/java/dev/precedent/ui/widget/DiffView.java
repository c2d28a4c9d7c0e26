package dev.precedent.ui.widget;

import dev.precedent.model.Words;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.DiffLine;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.ui.base.Tone;
import java.util.List;
import java.util.function.ToIntFunction;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Path;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/// A diff, file by file, unified or split, with line numbers and colour. Only the rows in view are drawn.
public final class DiffView extends StackPane {
    /// A minified file's line would take seconds to lay out, and nobody reads it.
    private static final int LONGEST_LINE = 2_000;

    private final Rows<DiffRow> rows = new Rows<>(DiffView::draw, DiffView::speak);
    private final BooleanProperty split = new SimpleBooleanProperty();
    private Diff diff = new Diff(List.of());

    public DiffView() {
        getChildren().add(Ui.named(Ui.styled(rows, "diff"), "diff", "The change, line by line"));
        split.subscribe((_, _) -> show(diff));
        Ui.grow(this);
    }

    public void show(Diff shown) {
        diff = shown;
        rows.update(DiffRow.of(diff, split.get()));
    }

    public BooleanProperty split() {
        return split;
    }

    public void scrollTo(FileDiff file) {
        rows.scrollTo(new DiffRow.FileStart(file));
    }

    private static Region draw(DiffRow row) {
        return switch (row) {
            case DiffRow.FileStart(FileDiff file) -> fileStart(file);
            case DiffRow.Gap _ -> Ui.styled(Ui.row(0, Ui.icon(Feather.MORE_HORIZONTAL)), "diff-gap");
            case DiffRow.Unified(DiffRow.Marked marked) ->
                line(marked, marked.line().oldNumber(), marked.line().newNumber());
            case DiffRow.Split pair ->
                new Halves(half(pair.left(), DiffLine::oldNumber), half(pair.right(), DiffLine::newNumber));
        };
    }

    private static Region fileStart(FileDiff file) {
        Label path = Ui.line(file.path(), Ui.STRONG);
        path.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        HBox row = Ui.row(
                8,
                Ui.icon(
                        switch (file.kind()) {
                            case CREATED -> Feather.FILE_PLUS;
                            case EDITED -> Feather.FILE_TEXT;
                            case DELETED -> Feather.FILE_MINUS;
                            case MOVED -> Feather.CORNER_UP_RIGHT;
                        }),
                path,
                Ui.line(file.remark(), Ui.MUTED, Ui.SMALL),
                Ui.spacer(),
                Tone.SUCCESS.paint(Ui.label("+" + file.added().size(), Ui.TONED, Ui.MONO)),
                Tone.DANGER.paint(Ui.label("−" + file.removed().size(), Ui.TONED, Ui.MONO)));
        return Ui.styled(row, "diff-file");
    }

    private static Region half(DiffRow.@Nullable Marked marked, ToIntFunction<DiffLine> number) {
        return marked == null ? Ui.styled(new Region(), "diff-absent") : line(marked, number.applyAsInt(marked.line()));
    }

    private static Region line(DiffRow.Marked marked, int... numbers) {
        HBox row = Ui.styled(new HBox(), "diff-line", Words.of(marked.line().kind()));
        for (int number : numbers) {
            row.getChildren().add(Ui.label(number == 0 ? "" : Integer.toString(number), Ui.MONO, "line-number"));
        }
        String sign = switch (marked.line().kind()) {
            case ADDED -> "+";
            case REMOVED -> "−";
            case CONTEXT -> "";
        };
        row.getChildren().addAll(Ui.label(sign, Ui.MONO, "sign"), Ui.grow(new MarkedText(marked)));
        return row;
    }

    private static String speak(DiffRow row) {
        return switch (row) {
            case DiffRow.FileStart(FileDiff file) -> "File " + file.title();
            case DiffRow.Gap _ -> "Unchanged lines";
            case DiffRow.Unified(DiffRow.Marked marked) -> speak(marked);
            case DiffRow.Split pair -> speak(pair.left()) + "; " + speak(pair.right());
        };
    }

    private static String speak(DiffRow.@Nullable Marked marked) {
        return marked == null
                ? "nothing"
                : Words.of(marked.line().kind()) + ": " + marked.line().text();
    }

    /// A line's text, with the part that changed picked out behind it.
    private static final class MarkedText extends TextFlow {
        private final Path mark = Ui.styled(new Path(), "mark");
        private final int from;
        private final int to;

        MarkedText(DiffRow.Marked marked) {
            String text = marked.line().text();
            from = Math.min(marked.from(), LONGEST_LINE);
            to = Math.min(marked.to(), LONGEST_LINE);
            String shown = text.length() <= LONGEST_LINE
                    ? text
                    : text.substring(0, LONGEST_LINE) + " … and "
                            + Words.count(text.length() - LONGEST_LINE, "more character");
            mark.setManaged(false);
            setTabSize(4);
            setMinWidth(0);
            getChildren().addAll(mark, Ui.styled(new Text(shown), Ui.MONO));
        }

        @Override
        protected void layoutChildren() {
            super.layoutChildren();
            mark.getElements().setAll(getRangeShape(from, to, false));
        }
    }
}
