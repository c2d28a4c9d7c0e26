package dev.precedent.ui.widget;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.Property;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;

/// A choice of one from a menu. The button says what is chosen.
public final class Picker<T> extends MenuButton {
    public Picker(String id, String title, Property<T> choice, Supplier<List<T>> options, Function<T, String> name) {
        setMnemonicParsing(false);
        setId(id);
        textProperty().bind(choice.map(name));
        accessibleTextProperty().bind(textProperty().map(chosen -> title + ": " + chosen));
        Runnable fill = () -> getItems()
                .setAll(options.get().stream()
                        .map(option -> {
                            var item = new CheckMenuItem(name.apply(option));
                            item.setMnemonicParsing(false);
                            item.setSelected(option.equals(choice.getValue()));
                            item.setOnAction(_ -> choice.setValue(option));
                            return item;
                        })
                        .toList());
        setOnShowing(_ -> fill.run());
        fill.run();
        Ui.styled(this, "picker");
    }
}
