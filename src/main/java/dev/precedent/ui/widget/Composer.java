package dev.precedent.ui.widget;

import java.util.Arrays;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.Property;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.TraversalDirection;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Skin;
import javafx.scene.control.TextArea;
import javafx.scene.control.skin.TextAreaSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/// A text field that wraps, and grows with its text. Enter sends, Shift+Enter breaks the line, and Tab moves on.
public final class Composer extends TextArea {
    private static final int MOST_ROWS = 5;

    /// Generous, so that the field grows just before it would have to scroll.
    private static final double CHARACTER_WIDTH = 7.4;

    public Composer(Runnable send) {
        this(Optional.of(send));
    }

    /// Enter breaks the line.
    public Composer() {
        this(Optional.empty());
    }

    private Composer(Optional<Runnable> send) {
        getStyleClass().add("growing");
        setWrapText(true);
        setMinHeight(USE_PREF_SIZE);
        prefRowCountProperty().bind(Bindings.createIntegerBinding(this::rowsNeeded, textProperty(), widthProperty()));
        addEventFilter(KeyEvent.KEY_PRESSED, press -> {
            if (press.getCode() == KeyCode.TAB) {
                requestFocusTraversal(press.isShiftDown() ? TraversalDirection.PREVIOUS : TraversalDirection.NEXT);
            } else if (press.getCode() != KeyCode.ENTER) {
                return;
            } else if (press.isShiftDown() || send.isEmpty()) {
                replaceSelection("\n");
            } else {
                send.ifPresent(Runnable::run);
            }
            press.consume();
        });
    }

    @Override
    protected Skin<?> createDefaultSkin() {
        return new SteadyCaretSkin(this);
    }

    private int rowsNeeded() {
        int perRow = Math.max(20, (int) (getWidth() / CHARACTER_WIDTH));
        return Math.min(
                MOST_ROWS,
                Arrays.stream(getText().split("\n", -1))
                        .mapToInt(line -> line.length() / perRow + 1)
                        .sum());
    }

    /// This field has the focus all day, and a blinking caret keeps the toolkit pulsing sixty times a second.
    private static final class SteadyCaretSkin extends TextAreaSkin {
        SteadyCaretSkin(TextArea area) {
            super(area);
            Parent content = (Parent) ((ScrollPane) getChildren().getFirst()).getContent();
            content.getChildrenUnmodifiable().stream()
                    .map(Node::opacityProperty)
                    .filter(Property::isBound)
                    .forEach(caret -> caret.bind(area.focusedProperty().map(focused -> focused ? 1 : 0)));
        }

        @Override
        public void setCaretAnimating(boolean animating) {}
    }
}
