package dev.precedent.ui.widget;

import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/// The frames that pages are built from.
public final class Panes {
    private Panes() {}

    /// A scrolling body that stands in the middle of a pane too wide for it.
    public static Region centred(Region body, double mostWidth) {
        body.setMaxWidth(mostWidth);
        var holder = new StackPane(body);
        holder.setAlignment(Pos.TOP_CENTER);
        return Ui.scroll(Ui.styled(holder, "page-body"));
    }

    /// A bar above whichever content it has chosen.
    public static Region switching(HBox bar, ObservableValue<Node> content) {
        var pane = new BorderPane();
        pane.setTop(Ui.styled(bar, "pane-bar"));
        pane.centerProperty().bind(content);
        pane.setMinHeight(0);
        return Ui.grow(pane);
    }
}
