package dev.precedent.ui.widget;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SequencedMap;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// A page's single keys. They work wherever the focus is, pause while a text field or a dialog has it, and `?` lists
/// them.
public final class Keys {
    private final Dialogs dialogs;
    private final String title;
    private final Map<String, Runnable> characters = new HashMap<>();
    private final Map<KeyCode, Runnable> codes = new EnumMap<>(KeyCode.class);
    private final SequencedMap<String, List<String>> meanings = new LinkedHashMap<>();

    public Keys(Dialogs dialogs, String title) {
        this.dialogs = dialogs;
        this.title = title;
        characters.put("?", this::list);
    }

    /// A key that types a character, wherever the keyboard's layout has put it.
    public Keys on(String character, String meaning, Runnable action) {
        characters.put(character, action);
        return describe(character, meaning);
    }

    public Keys on(KeyCode code, String meaning, Runnable action) {
        codes.put(code, action);
        return describe(code.getName(), meaning);
    }

    /// Lists a key that a control handles by itself.
    public Keys describe(String key, String meaning) {
        meanings.computeIfAbsent(meaning, _ -> new ArrayList<>()).add(key);
        return this;
    }

    /// Makes the keys work for as long as the page is on show.
    public void serve(Node page) {
        EventHandler<KeyEvent> filter = this::hear;
        page.sceneProperty().subscribe((left, entered) -> {
            if (left != null) {
                left.removeEventFilter(KeyEvent.ANY, filter);
            }
            if (entered != null) {
                entered.addEventFilter(KeyEvent.ANY, filter);
            }
        });
    }

    public Button button() {
        return Ui.iconButton(Feather.HELP_CIRCLE, "List the keys (?)", this::list);
    }

    /// A key as it is printed on the keyboard.
    public static Label cap(String key) {
        return Ui.label(key, "keys");
    }

    private void list() {
        VBox rows = Ui.column(8);
        meanings.forEach((meaning, keys) -> {
            HBox row = Ui.row(4, Ui.grow(Ui.text(meaning)));
            keys.forEach(key -> row.getChildren().add(cap(key)));
            rows.getChildren().add(row);
        });
        dialogs.show(new Sheet(title, 460, rows, Ui.text("These keys pause while you type in a field.", Ui.MUTED)));
    }

    /// Characters act once they are typed, so that a field which the action opens does not receive them.
    private void hear(KeyEvent event) {
        if (dialogs.isOpen()
                || event.getTarget() instanceof TextInputControl
                || event.isShortcutDown()
                || event.isAltDown()) {
            return;
        }
        Runnable action = event.getEventType().equals(KeyEvent.KEY_PRESSED)
                ? codes.get(event.getCode())
                : characters.get(event.getCharacter().toUpperCase(Locale.ROOT));
        if (action != null) {
            event.consume();
            action.run();
        }
    }
}
