package dev.precedent.ui.run.review;

import static java.util.stream.Collectors.toMap;

import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.run.RunSummary;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.run.model.ReviewDraft;
import dev.precedent.ui.run.model.ShownRun;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Rows;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/// The files of a change. While it waits for review, each has a tick that says whether Apply takes it.
final class FileList extends VBox {
    private record Entry(FileDiff file, boolean optional, boolean included, boolean ambiguous) {}

    FileList(ObservableValue<Diff> diff, ShownRun shown, ReviewDraft draft, Consumer<String> open) {
        Rows<Entry> rows = Ui.named(
                new Rows<>(
                        entry -> draw(entry, draft),
                        entry -> entry.file().title() + (entry.included() ? "" : ", left out")),
                "diff-files",
                "The changed files");
        ObservableValue<Boolean> optional =
                shown.summary().map(run -> run.filter(RunSummary::awaitsReview).isPresent());
        diff.flatMap(change -> optional.flatMap(may -> draft.leftOut().map(out -> entries(change, may, out))))
                .subscribe(rows::update);
        rows.getSelectionModel()
                .selectedItemProperty()
                .map(entry -> entry.file().path())
                .subscribe((_, path) -> Optional.ofNullable(path).ifPresent(open));
        rows.addEventFilter(KeyEvent.KEY_PRESSED, press -> {
            Entry entry = rows.getSelectionModel().getSelectedItem();
            if (press.getCode() == KeyCode.SPACE && entry != null && entry.optional()) {
                draft.include(entry.file().path(), !entry.included());
                press.consume();
            }
        });
        getChildren().add(rows);
        Ui.styled(this, "file-list");
    }

    private static List<Entry> entries(Diff change, boolean optional, List<String> leftOut) {
        Map<String, Boolean> shared =
                change.files().stream().collect(toMap(file -> Texts.fileName(file.path()), _ -> false, (_, _) -> true));
        return change.files().stream()
                .map(file -> new Entry(
                        file,
                        optional,
                        !leftOut.contains(file.path()),
                        shared.getOrDefault(Texts.fileName(file.path()), false)))
                .toList();
    }

    private static Region draw(Entry entry, ReviewDraft draft) {
        String path = entry.file().path();
        Look look = Look.of(entry.file().kind());
        var tick = new CheckBox();
        tick.setSelected(entry.included());
        tick.setAccessibleText("Apply " + path);
        tick.setFocusTraversable(false);
        tick.setOnAction(_ -> draft.include(path, tick.isSelected()));
        Ui.show(tick, entry.optional());
        Label name = Ui.line(Texts.fileName(path));
        // A component's files differ only at the end.
        name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        HBox row = look.tone().paint(Ui.row(6, tick, Ui.icon(look.icon(), Ui.TONED), name));
        if (entry.ambiguous()) {
            Label folder = Ui.line(path.substring(0, path.lastIndexOf('/') + 1), Ui.MUTED, Ui.SMALL);
            folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            row.getChildren().add(folder);
        }
        Tooltip.install(row, Ui.tooltip(entry.file().title()));
        return row;
    }
}
