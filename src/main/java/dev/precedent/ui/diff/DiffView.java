package dev.precedent.ui.diff;

import static java.util.Objects.requireNonNull;

import dev.precedent.model.code.Parsers;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.knowledge.Note;
import dev.precedent.ui.base.Calls;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.Rows;
import dev.precedent.ui.widget.Ui;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.SelectionMode;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/// A diff, file by file, unified or split. Only the rows in view are drawn, and the colours come when they are ready.
public final class DiffView extends StackPane {
    private static final int LINES_AT_A_TIME = 40;

    private final WindowContext context;
    private final Rows<DiffRow> rows = new Rows<>(row -> RowViews.draw(row, this.texts != null), RowViews::speak);
    private final BooleanProperty split = new SimpleBooleanProperty();
    private final ObjectProperty<Optional<Note.Line>> selected = new SimpleObjectProperty<>(Optional.empty());
    private final SequencedMap<String, DiffRows> files = new LinkedHashMap<>();
    private List<Aside> asides = List.of();
    private Calls.Call colouring = Calls.Call.NONE;
    private @Nullable Function<String, Supplier<String>> texts;
    private Runnable onLine = () -> {};

    public DiffView(WindowContext context) {
        this.context = context;
        getChildren().add(Ui.named(Ui.styled(rows, "diff"), "diff", "The change, line by line"));
        rows.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        rows.getSelectionModel().getSelectedIndices().subscribe(this::readSelection);
        rows.addEventHandler(MouseEvent.MOUSE_CLICKED, click -> {
            DiffRow row = rows.getSelectionModel().getSelectedItem();
            if (row instanceof DiffRow.Gap || (click.getClickCount() == 2 && !(row instanceof DiffRow.Remark))) {
                choose();
            }
        });
        rows.addEventHandler(KeyEvent.KEY_PRESSED, press -> {
            if (press.getCode() == KeyCode.ENTER && !press.isShortcutDown()) {
                choose();
            }
        });
        split.subscribe((_, _) -> draw());
        Ui.grow(this);
    }

    public void show(Diff diff) {
        files.clear();
        diff.files().forEach(file -> files.put(file.path(), new DiffRows(file, 0, Map.of())));
        rows.getItems().clear();
        draw();
        rows.getSelectionModel().clearSelection();
        rows.scrollTo(0);
        colouring.cancel();
        Parsers parsers = context.session().parsers();
        colouring = context.calls()
                .call(
                        () -> diff.files().stream()
                                .map(file -> new DiffRows(file, 0, Colours.of(file, parsers)))
                                .toList(),
                        coloured -> {
                            coloured.forEach(file -> files.computeIfPresent(
                                    file.file().path(), (_, shown) -> shown.length() == 0 ? file : shown));
                            draw();
                        });
    }

    public void annotate(List<Aside> all) {
        asides = all;
        draw();
    }

    /// Lets the unchanged lines be shown, and lines be chosen.
    ///
    /// @param reading is called on the FX thread, and gives the work that reads a file as the change leaves it
    public void forReview(Function<String, Supplier<String>> reading, Runnable chosen) {
        texts = reading;
        onLine = chosen;
    }

    public BooleanProperty split() {
        return split;
    }

    /// The selected lines of one file, as they are numbered after the change. A removed line stands for its file.
    public ObservableValue<Optional<Note.Line>> selected() {
        return selected;
    }

    public void scrollTo(String path) {
        IntStream.range(0, rows.getItems().size())
                .filter(at -> rows.getItems().get(at).path().equals(path))
                .findFirst()
                .ifPresent(at -> {
                    rows.getSelectionModel().clearAndSelect(at);
                    rows.scrollTo(at);
                });
    }

    /// Goes to the next file, or with -1 to the one before.
    public void stepToFile(int by) {
        step(by, 0, at -> rows.getItems().get(at) instanceof DiffRow.FileStart);
    }

    /// Likewise, to a run of changed lines.
    public void stepToChange(int by) {
        step(
                by,
                2,
                at -> rows.getItems().get(at).isChange()
                        && !rows.getItems().get(at - 1).isChange()
                        && !(rows.getItems().get(at - 1) instanceof DiffRow.Remark
                                && at > 2
                                && rows.getItems().get(at - 2).isChange()));
    }

    private void step(int by, int rowsAbove, IntPredicate stops) {
        IntStream.iterate(
                        rows.getSelectionModel().getSelectedIndex() + by,
                        at -> at >= 0 && at < rows.getItems().size(),
                        at -> at + by)
                .filter(stops)
                .findFirst()
                .ifPresent(at -> {
                    rows.getSelectionModel().clearAndSelect(at);
                    rows.scrollTo(Math.max(0, at - rowsAbove));
                    rows.requestFocus();
                });
    }

    private void choose() {
        switch (rows.getSelectionModel().getSelectedItem()) {
            case DiffRow.Gap gap ->
                Optional.ofNullable(texts).ifPresent(reading -> widen(gap, reading.apply(gap.path())));
            case DiffRow.Remark(Aside aside) -> aside.action().run();
            case null -> {}
            default -> onLine.run();
        }
    }

    private void widen(DiffRow.Gap gap, Supplier<String> text) {
        FileDiff file = requireNonNull(files.get(gap.path())).file();
        context.calls()
                .call(
                        () -> {
                            List<String> lines = text.get().lines().toList();
                            FileDiff wider = file.widened(gap.hunk(), LINES_AT_A_TIME, lines);
                            return new DiffRows(
                                    wider,
                                    lines.size(),
                                    Colours.of(wider, context.session().parsers()));
                        },
                        wider -> {
                            files.computeIfPresent(
                                    gap.path(), (_, shown) -> shown.file().equals(file) ? wider : shown);
                            draw();
                        });
    }

    private void draw() {
        DiffRow was = rows.getSelectionModel().getSelectedItem();
        int place = rows.getSelectionModel().getSelectedIndex();
        List<DiffRow> all = files.values().stream()
                .flatMap(file -> file.of(split.get(), asides).stream())
                .toList();
        rows.update(all);
        if (place >= 0
                && !all.isEmpty()
                && !Objects.equals(was, rows.getSelectionModel().getSelectedItem())) {
            rows.getSelectionModel()
                    .clearAndSelect(all.contains(was) ? all.indexOf(was) : Math.min(place, all.size() - 1));
        }
    }

    private void readSelection() {
        Optional<String> path = Optional.ofNullable(rows.getSelectionModel().getSelectedItem())
                .filter(row -> !(row instanceof DiffRow.Gap))
                .map(DiffRow::path);
        selected.set(path.map(file -> {
            int[] numbers = rows.getSelectionModel().getSelectedItems().stream()
                    .filter(row -> row != null && row.path().equals(file))
                    .mapToInt(DiffRow::number)
                    .filter(number -> number > 0)
                    .toArray();
            return numbers.length == 0
                    ? new Note.Line(file, 0)
                    : new Note.Line(file, numbers[0], numbers[numbers.length - 1]);
        }));
    }
}
