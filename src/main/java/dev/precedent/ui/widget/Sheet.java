package dev.precedent.ui.widget;

import atlantafx.base.theme.Styles;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// A dialog inside the window: a title, a body and its buttons. [Dialogs] shows it.
public final class Sheet extends VBox {
    private final HBox buttons = Ui.styled(Ui.row(8, Ui.spacer()), "sheet-buttons");
    private final ReadOnlyBooleanWrapper closed = new ReadOnlyBooleanWrapper();

    /// A sheet that is all body, like the palette.
    public Sheet(double width, Node content) {
        getChildren().add(content);
        getStyleClass().add("modal");
        setAccessibleRole(AccessibleRole.DIALOG);
        setMaxSize(width, USE_PREF_SIZE);
        setMinHeight(0);
    }

    /// The body scrolls when the window is too small for it.
    public Sheet(String title, double width, Node... body) {
        this(width, scrolling(Ui.styled(Ui.column(14, body), "sheet-body"), width));
        setAccessibleText(title);
        getChildren()
                .addFirst(Ui.styled(
                        Ui.row(8, Ui.grow(Ui.line(title, Ui.TITLE)), Ui.iconButton(Feather.X, "Close", this::close)),
                        "sheet-title"));
    }

    /// Adds a button that only closes the sheet.
    public Sheet dismissWith(String label) {
        return with(Ui.button(label, this::close));
    }

    /// Adds the button that Enter presses. The action closes the sheet itself, so a failure can leave it open.
    public Button primary(String label, Runnable action) {
        Button button = Ui.button(label, action, Styles.ACCENT);
        button.setDefaultButton(true);
        with(button);
        return button;
    }

    public Sheet with(Node button) {
        if (!getChildren().contains(buttons)) {
            getChildren().add(buttons);
        }
        buttons.getChildren().add(button);
        return this;
    }

    public void onClosed(Runnable action) {
        closed.subscribe((_, _) -> action.run());
    }

    public void close() {
        closed.set(true);
    }

    /// A scroll pane measures its content unwrapped, and would scroll where it could grow.
    private static ScrollPane scrolling(Region body, double width) {
        body.setPrefWidth(width);
        ScrollPane scroll = Ui.scroll(body);
        scroll.prefViewportHeightProperty().bind(body.layoutBoundsProperty().map(bounds -> bounds.getHeight() + 1));
        return scroll;
    }
}
