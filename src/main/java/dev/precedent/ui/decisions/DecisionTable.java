package dev.precedent.ui.decisions;

import dev.precedent.model.knowledge.Decision;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.decisions.model.DecisionList;
import dev.precedent.ui.decisions.model.DecisionQuery;
import dev.precedent.ui.decisions.model.Selection;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/// The table. Its model sorts and filters; this only draws the rows in view and reports clicks and keys.
final class DecisionTable extends TableView<Decision> {
    private static final double ROW_HEIGHT = 48;
    private static final double ROOM_FOR_ALL_COLUMNS = 900;

    private final DecisionList list;
    private final Selection selection;
    private DecisionQuery shown;
    private int swaps = -1;
    private boolean syncing = true;
    private int lastRow;
    private int lastTicked;

    DecisionTable(DecisionList list, Selection selection, Runnable edit) {
        this.list = list;
        this.selection = selection;
        shown = list.answered();
        Ui.grow(Ui.named(Ui.styled(this, "decision-table"), "decisions", "Decisions"));
        setFixedCellSize(ROW_HEIGHT);
        addColumns();
        setSortPolicy(_ -> {
            if (syncing) {
                return true;
            }
            list.order()
                    .set(getSortOrder().stream()
                            .findFirst()
                            .map(column -> new DecisionQuery.Order(
                                    (DecisionQuery.Column) column.getUserData(),
                                    column.getSortType() == TableColumn.SortType.DESCENDING))
                            // A third click would leave the table unsorted, which it never is: turn it round instead.
                            .orElseGet(() -> list.order().get().reversed()));
            return true;
        });
        setRowFactory(_ -> row(edit));
        addEventFilter(KeyEvent.KEY_PRESSED, press -> hear(press, edit));

        list.changing().subscribe(changing -> {
            syncing = true;
            if (!changing) {
                showRows();
            }
        });
        selection.current().subscribe((_, _) -> {
            if (!syncing
                    && !selection
                            .decision()
                            .getValue()
                            .equals(Optional.ofNullable(getSelectionModel().getSelectedItem()))) {
                selectCurrent();
                scrollTo(Math.max(0, lastRow - 2));
            }
        });
        getSelectionModel().selectedItemProperty().subscribe((_, decision) -> {
            if (!syncing && decision != null) {
                lastRow = getSelectionModel().getSelectedIndex();
                selection.current().set(Optional.of(decision.decisionId()));
            }
        });
    }

    private void showRows() {
        if (swaps != list.swaps()) {
            swaps = list.swaps();

            getSelectionModel().clearSelection();
            getFocusModel().focus(-1);
            setItems(list.rows());
            showOrder();
        }
        selectCurrent();
        if (!list.answered().equals(shown)) {
            shown = list.answered();
            scrollTo(Math.max(0, getSelectionModel().getSelectedIndex() - 2));
        }
    }

    /// The table forgets its sort arrow along with its items, and the order can also be chosen from a menu.
    private void showOrder() {
        DecisionQuery.Order order = list.order().get();
        getColumns().stream()
                .filter(column -> order.column().equals(column.getUserData()))
                .forEach(column -> {
                    column.setSortType(
                            order.descending() ? TableColumn.SortType.DESCENDING : TableColumn.SortType.ASCENDING);
                    getSortOrder().setAll(List.of(column));
                });
    }

    /// When the selected row has left the list, the arrow keys go on from where it was.
    private void selectCurrent() {
        syncing = true;
        int row = selection.decision().getValue().map(list::indexOf).orElse(-1);
        if (row < 0) {
            getSelectionModel().clearSelection();
            getFocusModel().focus(Math.min(lastRow, getItems().size()) - 1);
        } else if (row != getSelectionModel().getSelectedIndex()) {
            getSelectionModel().clearAndSelect(row);
        }
        lastRow = row < 0 ? lastRow : row;
        syncing = false;
    }

    private void addColumns() {
        var all = new CheckBox();
        Ui.named(all, "tick-all", "Select all the decisions in the list");
        all.setOnAction(_ -> tickAll(all.isSelected()));
        selection.ticked().subscribe(count -> all.setSelected(count.intValue() > 0));
        TableColumn<Decision, Decision> ticks = column("", 38, this::tickCell);
        ticks.setGraphic(all);
        ticks.setSortable(false);

        TableColumn<Decision, Decision> statement = column(DecisionQuery.Column.DECISION, 200, DecisionCell::statement);
        statement.setMaxWidth(Double.MAX_VALUE);
        // When columns come or go as the table is resized, the toolkit's own policies give this one its greatest width,
        // which pushes all after it out of sight.
        setColumnResizePolicy(table -> {
            double others = getVisibleLeafColumns().stream()
                    .filter(column -> !column.equals(statement))
                    .mapToDouble(TableColumn::getPrefWidth)
                    .sum();
            statement.setPrefWidth(Math.floor(table.getContentWidth() - others));
            return true;
        });
        column(DecisionQuery.Column.AGENT, 120, DecisionCell::agent);
        column(DecisionQuery.Column.STATUS, 104, DecisionCell::standing);
        ifRoom(column(DecisionQuery.Column.OUTCOME, 96, DecisionCell::outcome));
        column(DecisionQuery.Column.CONFIDENCE, 108, DecisionCell::confidence)
                .setSortType(TableColumn.SortType.DESCENDING);
        ifRoom(column(DecisionQuery.Column.USES, 68, DecisionCell::uses));
        ifRoom(column(DecisionQuery.Column.ADDED, 88, DecisionCell::added));
    }

    private void ifRoom(TableColumn<?, ?> column) {
        column.visibleProperty().bind(widthProperty().greaterThan(ROOM_FOR_ALL_COLUMNS));
    }

    private TableColumn<Decision, Decision> column(DecisionQuery.Column by, double width, Supplier<DecisionCell> cell) {
        TableColumn<Decision, Decision> column = column(Texts.title(by), width, cell);
        column.setUserData(by);
        return column;
    }

    private TableColumn<Decision, Decision> column(String title, double width, Supplier<DecisionCell> cell) {
        var column = new TableColumn<Decision, Decision>(title);
        column.setCellValueFactory(row -> new SimpleObjectProperty<>(row.getValue()));
        column.setCellFactory(_ -> cell.get());
        column.setMinWidth(width);
        column.setPrefWidth(width);
        column.setMaxWidth(width);
        column.setReorderable(false);
        getColumns().add(column);
        return column;
    }

    private DecisionCell tickCell() {
        var box = new CheckBox();
        box.setFocusTraversable(false);
        box.setMouseTransparent(true);
        Consumer<Decision> fill = decision -> box.setSelected(selection.isTicked(decision.decisionId()));
        var cell = new DecisionCell(box, fill);
        Ui.whileShown(cell, selection.ticked())
                .subscribe((_, _) -> Optional.ofNullable(cell.getItem()).ifPresent(fill));
        cell.setOnMouseClicked(click -> {
            if (!cell.isEmpty()) {
                tick(cell.getIndex(), click.isShiftDown());
                click.consume();
            }
        });
        return cell;
    }

    private TableRow<Decision> row(Runnable edit) {
        var row = new TableRow<Decision>();
        row.accessibleTextProperty()
                .bind(row.itemProperty().map(decision -> decision.statement().chosen()));
        row.setOnMouseClicked(click -> {
            if (row.isEmpty()) {
                return;
            }
            if (click.isShortcutDown() || click.isShiftDown()) {
                tick(row.getIndex(), click.isShiftDown());
            } else if (click.getClickCount() == 2) {
                edit.run();
            }
        });
        return row;
    }

    private void hear(KeyEvent press, Runnable edit) {
        int row = getSelectionModel().getSelectedIndex();
        if (!equals(press.getTarget())) {
            return;
        } else if (press.getCode() == KeyCode.SPACE && row >= 0) {
            tick(row, press.isShiftDown());
        } else if (press.getCode() == KeyCode.A && press.isShortcutDown()) {
            tickAll(true);
        } else if (press.getCode() == KeyCode.ENTER && !press.isShortcutDown()) {
            edit.run();
        } else {
            return;
        }
        press.consume();
    }

    /// Ticks or unticks the row and, to extend, all that lie between it and the last one ticked.
    private void tick(int row, boolean extend) {
        int from = extend ? Math.min(lastTicked, getItems().size() - 1) : row;
        boolean on = !selection.isTicked(getItems().get(row).decisionId());
        selection.tick(getItems().subList(Math.min(from, row), Math.max(from, row) + 1), on);
        lastTicked = row;
    }

    private void tickAll(boolean on) {
        if (on) {
            selection.tick(getItems(), true);
        } else {
            selection.untickAll();
        }
    }
}
