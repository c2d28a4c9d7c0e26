package dev.precedent.ui.base;

import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/// Something that a person can do from the palette, by a shortcut or with a button.
///
/// @param obstacle why it cannot be done now, or an empty string when it can
public record Command(
        String title, Ikon icon, @Nullable KeyCombination shortcut, ObservableValue<String> obstacle, Runnable action) {

    public static Command of(String title, Ikon icon, Runnable action) {
        return new Command(title, icon, null, new SimpleStringProperty(""), action);
    }

    /// With a shortcut, spelled as in "Shortcut+Shift+A".
    public Command on(String keys) {
        return new Command(title, icon, KeyCombination.valueOf(keys), obstacle, action);
    }

    public Command unless(ObservableValue<String> reason) {
        return new Command(title, icon, shortcut, reason, action);
    }

    public boolean available() {
        return obstacle.getValue().isEmpty();
    }

    /// The shortcut as this platform writes it, or an empty string.
    public String keys() {
        return shortcut == null ? "" : shortcut.getDisplayText().replace("↵", "Enter");
    }

    public void run() {
        if (available()) {
            action.run();
        }
    }
}
