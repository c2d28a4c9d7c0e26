package dev.precedent.ui.widget;

import dev.precedent.ui.base.FxThread;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ChangeListener;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/// The layer over the window that holds its open sheets. The top one keeps the focus, and Escape closes it.
public final class Dialogs extends StackPane {
    public Dialogs() {
        visibleProperty().bind(Bindings.isNotEmpty(getChildren()));
    }

    public boolean isOpen() {
        return !getChildren().isEmpty();
    }

    public void show(Sheet sheet) {
        Node focusedBefore = getScene().getFocusOwner();
        StackPane scrim = Ui.styled(new StackPane(sheet), "scrim");
        BooleanSupplier onTop = () -> isOpen() && getChildren().getLast().equals(scrim);
        EventHandler<KeyEvent> escape = press -> {
            if (press.getCode() == KeyCode.ESCAPE && onTop.getAsBoolean()) {
                sheet.close();
                press.consume();
            }
        };
        getScene().addEventFilter(KeyEvent.KEY_PRESSED, escape);
        ChangeListener<@Nullable Node> keepFocus = (_, _, _) -> FxThread.run(() -> {
            if (onTop.getAsBoolean() && !holdsFocus(sheet)) {
                focusFirst(sheet);
            }
        });
        getScene().focusOwnerProperty().addListener(keepFocus);
        sheet.onClosed(() -> {
            getScene().focusOwnerProperty().removeListener(keepFocus);
            getScene().removeEventFilter(KeyEvent.KEY_PRESSED, escape);
            getChildren().remove(scrim);
            if (focusedBefore != null) {
                focusedBefore.requestFocus();
            }
        });
        getChildren().add(scrim);
        scrim.applyCss();
        focusFirst(sheet);
    }

    public void closeAll() {
        List.copyOf(getChildren()).forEach(scrim -> ((Sheet) scrim.lookup(".modal")).close());
    }

    private boolean holdsFocus(Sheet sheet) {
        return Ui.lineage(getScene().getFocusOwner()).anyMatch(sheet::equals);
    }

    private static void focusFirst(Sheet sheet) {
        Stream.of(".text-input", ".button:default", ".scroll-pane", ".button")
                .flatMap(selector -> sheet.lookupAll(selector).stream()
                        .filter(Dialogs::canTakeFocus)
                        .limit(1))
                .findFirst()
                .orElse(sheet)
                .requestFocus();
    }

    private static boolean canTakeFocus(Node node) {
        return !node.isDisabled() && Ui.lineage(node).allMatch(Node::isVisible);
    }
}
