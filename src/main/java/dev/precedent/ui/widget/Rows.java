package dev.precedent.ui.widget;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/// A virtual list whose rows are any nodes, as wide as the list and as tall as their wrapped text.
public final class Rows<T> extends ListView<T> {
    /// Each change in the number of rows lays the whole list out, so a feed that shifts by one is set row by row.
    private static final int MANY = 64;

    /// Rows are drawn afresh whenever they come into view.
    ///
    /// @param speak what a screen reader says for a row
    public Rows(Function<T, Region> draw, Function<T, String> speak) {
        this(() -> draw, speak);
    }

    /// Gives each cell a way to draw of its own, which may fill the same nodes again.
    public Rows(Supplier<Function<T, Region>> drawers, Function<T, String> speak) {
        getStyleClass().add("rows");
        setCellFactory(_ -> new RowCell<>(drawers.get(), speak));
        setMinSize(0, 0);
        Ui.grow(this);
    }

    /// Acts on a row when it is clicked, or Enter is pressed on it.
    public void onChosen(Consumer<T> action) {
        Runnable choose =
                () -> Optional.ofNullable(getSelectionModel().getSelectedItem()).ifPresent(action);
        addEventHandler(MouseEvent.MOUSE_CLICKED, click -> {
            Node hit = click.getPickResult().getIntersectedNode();
            if (Ui.lineage(hit).anyMatch(node -> node instanceof ListCell<?> cell && !cell.isEmpty())) {
                choose.run();
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, press -> {
            if (press.getCode() == KeyCode.ENTER && !press.isShortcutDown()) {
                choose.run();
            }
        });
    }

    /// Shows these rows, touching only those that differ, so that the scroll position holds.
    public void update(List<T> rows) {
        ObservableList<T> items = getItems();
        int shared = Math.min(items.size(), rows.size());
        List<Integer> differing = IntStream.range(0, shared)
                .filter(i -> !items.get(i).equals(rows.get(i)))
                .limit(MANY)
                .boxed()
                .toList();
        if (differing.size() == MANY) {
            items.setAll(rows);
            return;
        }
        differing.forEach(i -> items.set(i, rows.get(i)));
        items.remove(shared, items.size());
        items.addAll(rows.subList(shared, rows.size()));
    }

    private static final class RowCell<T> extends ListCell<T> {
        private final Function<T, Region> draw;
        private final Function<T, String> speak;
        private @Nullable T drawn;

        RowCell(Function<T, Region> draw, Function<T, String> speak) {
            this.draw = draw;
            this.speak = speak;
            setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        }

        @Override
        protected void updateItem(@Nullable T item, boolean empty) {
            super.updateItem(item, empty);
            if (empty || item == null) {
                setGraphic(null);
                setAccessibleText(null);
                drawn = null;
            } else if (!item.equals(drawn)) {
                setGraphic(draw.apply(item));
                setAccessibleText(speak.apply(item));
                drawn = item;
                applyCss();
            }
        }

        @Override
        protected double computePrefWidth(double height) {
            return 0;
        }

        @Override
        protected double computePrefHeight(double width) {
            return getGraphic() instanceof Region content
                    ? Filling.height(
                            this,
                            content,
                            width > 0 ? width : Math.max(200, getListView().getWidth() - 12))
                    : 32;
        }

        @Override
        protected void layoutChildren() {
            if (getGraphic() instanceof Region content) {
                Filling.layOut(this, content);
            }
        }
    }
}
