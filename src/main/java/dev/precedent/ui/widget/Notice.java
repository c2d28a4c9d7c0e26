package dev.precedent.ui.widget;

import dev.precedent.ui.base.Tone;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/// A message that stays in place, with any actions at its end.
public final class Notice extends HBox {
    private final Label words;

    public Notice(Tone tone, String text, Node... actions) {
        super(8);
        words = Ui.grow(Ui.text(text));
        Ikon icon = switch (tone) {
            case SUCCESS -> Feather.CHECK_CIRCLE;
            case WARNING -> Feather.ALERT_TRIANGLE;
            case DANGER -> Feather.ALERT_CIRCLE;
            case NEUTRAL, ACCENT -> Feather.INFO;
        };
        getChildren().addAll(Ui.icon(icon, Ui.TONED), words);
        getChildren().addAll(actions);
        setMinHeight(USE_PREF_SIZE);
        Ui.styled(tone.paint(this), "notice");
    }

    /// A notice that shows only while there is something to say.
    public static Notice of(Tone tone, ObservableValue<String> text, Node... actions) {
        var notice = new Notice(tone, "", actions);
        notice.words.textProperty().bind(text.map(Ui::breakable));
        return Ui.when(text.map(words -> !words.isEmpty()), notice);
    }
}
