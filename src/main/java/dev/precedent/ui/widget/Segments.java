package dev.precedent.ui.widget;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.property.Property;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;

/// A choice of one among a few, side by side.
public final class Segments<T> extends HBox {
    private final Map<T, ToggleButton> buttons = new HashMap<>();

    public Segments(Property<T> choice, List<T> options, Function<T, String> name) {
        var group = new ToggleGroup();
        for (T option : options) {
            ToggleButton button = Ui.rigid(new ToggleButton(name.apply(option)));
            button.getStyleClass().setAll("segment");
            button.setMnemonicParsing(false);
            button.setToggleGroup(group);
            button.selectedProperty().subscribe((_, selected) -> {
                if (selected) {
                    choice.setValue(option);
                }
            });
            // A second click would leave nothing chosen.
            button.setOnAction(_ -> button.setSelected(true));
            buttons.put(option, button);
            getChildren().add(button);
        }
        Ui.whileShown(this, choice).subscribe(chosen -> group.selectToggle(buttons.get(chosen)));
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        Ui.rigid(Ui.styled(this, "segments"));
    }

    public ToggleButton button(T option) {
        return requireNonNull(buttons.get(option));
    }
}
