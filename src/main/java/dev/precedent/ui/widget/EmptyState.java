package dev.precedent.ui.widget;

import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;

/// What stands where there is nothing to show: a heading, the reason, and the way on.
public final class EmptyState extends VBox {
    public EmptyState(Ikon icon, String heading, String reason, Node... actions) {
        super(8);
        getStyleClass().add("empty-state");
        getChildren().addAll(Ui.emblem(icon), Ui.text(heading, Ui.STRONG), Ui.text(reason, Ui.MUTED));
        getChildren().addAll(actions);
        setMinHeight(0);
        Ui.grow(this);
    }
}
