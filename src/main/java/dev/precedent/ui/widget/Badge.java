package dev.precedent.ui.widget;

import javafx.scene.control.Label;
import org.kordamp.ikonli.javafx.FontIcon;

/// A [Look] as a pill.
public final class Badge extends Label {
    private final FontIcon icon = new FontIcon();

    public Badge(Look look) {
        getStyleClass().add("badge");
        setGraphic(icon);
        setMinWidth(USE_PREF_SIZE);
        show(look);
    }

    /// Without the pill, for dense rows.
    public static Badge plain(Look look) {
        return Ui.styled(new Badge(look), "plain");
    }

    public void show(Look look) {
        setText(look.word());
        icon.setIconCode(look.icon());
        look.tone().paint(this);
    }
}
