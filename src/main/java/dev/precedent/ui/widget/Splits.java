package dev.precedent.ui.widget;

import dev.precedent.ui.base.FxThread;
import dev.precedent.ui.base.Preferences;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;

/// Split panes that remember where their dividers were dragged to.
public final class Splits {
    private Splits() {}

    /// Panes side by side or stacked, whose dividers start at the given shares of the whole.
    public static SplitPane of(
            Preferences preferences, String key, Orientation orientation, List<Node> panes, double... shares) {
        return of(
                preferences,
                new SimpleObjectProperty<>(
                        new Layout(key, DoubleStream.of(shares).boxed().toList())),
                orientation,
                panes);
    }

    /// Where the dividers are remembered, and where they start.
    public record Layout(String key, List<Double> shares) {}

    /// Likewise, for panes that are divided otherwise as what they show changes.
    public static SplitPane of(
            Preferences preferences, ObservableValue<Layout> layout, Orientation orientation, List<Node> panes) {
        var split = new SplitPane(panes.toArray(Node[]::new));
        split.setOrientation(orientation);
        Runnable restore = () ->
                split.setDividerPositions(IntStream.range(0, split.getDividers().size())
                        .mapToDouble(i -> preferences.number(
                                layout.getValue().key() + "." + i,
                                layout.getValue().shares().get(i)))
                        .toArray());
        layout.subscribe(_ -> restore.run());
        // Minimum sizes push dividers about in a small window; only a drag says what the person wants.
        split.layoutBoundsProperty().subscribe((_, _) -> FxThread.run(restore));
        split.getItems().subscribe(restore);
        split.addEventFilter(MouseEvent.MOUSE_RELEASED, release -> {
            if (!release.isStillSincePress() && isOwnDivider(split, release)) {
                double[] positions = split.getDividerPositions();
                IntStream.range(0, positions.length)
                        .forEach(i -> preferences.put(layout.getValue().key() + "." + i, positions[i]));
            }
        });
        return Ui.grow(split);
    }

    private static boolean isOwnDivider(SplitPane split, MouseEvent event) {
        return event.getTarget() instanceof Node target
                && Ui.lineage(target)
                        .anyMatch(node -> split.equals(node.getParent())
                                && node.getStyleClass().contains("split-pane-divider"));
    }
}
