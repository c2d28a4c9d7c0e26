package dev.precedent.ui.diff;

import dev.precedent.model.Words;
import dev.precedent.model.diff.DiffLine;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Ui;
import java.util.function.ToIntFunction;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/// How each row of a diff looks, and what a screen reader says of it.
final class RowViews {
    private RowViews() {}

    /// @param widens whether a gap can be opened
    static Region draw(DiffRow row, boolean widens) {
        return switch (row) {
            case DiffRow.FileStart(FileDiff file) -> fileStart(file);
            case DiffRow.Gap gap ->
                Ui.styled(
                        Ui.row(
                                8,
                                Ui.icon(Feather.MORE_HORIZONTAL),
                                Ui.label(widens ? speak(gap) : "", Ui.MUTED, Ui.SMALL)),
                        "diff-gap");
            case DiffRow.Unified(String _, DiffRow.Marked marked) ->
                line(marked, marked.line().oldNumber(), marked.line().newNumber());
            case DiffRow.Split pair ->
                new Halves(half(pair.left(), DiffLine::oldNumber), half(pair.right(), DiffLine::newNumber));
            case DiffRow.Remark(Aside aside) ->
                Ui.styled(
                        aside.look()
                                .tone()
                                .paint(Ui.row(
                                        8,
                                        Badge.plain(aside.look()),
                                        Ui.grow(Ui.text(aside.text())),
                                        Ui.link(aside.verb(), aside.action()))),
                        "diff-aside");
        };
    }

    static String speak(DiffRow row) {
        return switch (row) {
            case DiffRow.FileStart(FileDiff file) -> "File " + file.title();
            case DiffRow.Gap gap ->
                gap.lines() == 0 ? "Show the lines below" : "Show " + Words.count(gap.lines(), "unchanged line");
            case DiffRow.Unified(String _, DiffRow.Marked marked) -> speak(marked);
            case DiffRow.Split pair -> speak(pair.left()) + "; " + speak(pair.right());
            case DiffRow.Remark(Aside aside) -> aside.look().word() + ": " + aside.text();
        };
    }

    private static String speak(DiffRow.@Nullable Marked marked) {
        return marked == null
                ? "nothing"
                : Words.of(marked.line().kind()) + ": " + marked.line().text().strip();
    }

    private static Region fileStart(FileDiff file) {
        Label path = Ui.line(file.path(), Ui.STRONG);
        path.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        return Ui.styled(
                Ui.row(
                        8,
                        Ui.icon(Look.of(file.kind()).icon()),
                        path,
                        Ui.line(file.remark(), Ui.MUTED, Ui.SMALL),
                        Ui.spacer(),
                        Tone.SUCCESS.paint(Ui.label("+" + file.added().size(), Ui.TONED, Ui.MONO)),
                        Tone.DANGER.paint(Ui.label("−" + file.removed().size(), Ui.TONED, Ui.MONO))),
                "diff-file");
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
        row.getChildren().addAll(Ui.label(sign, Ui.MONO, "sign"), Ui.grow(new CodeLine(marked)));
        return row;
    }
}
