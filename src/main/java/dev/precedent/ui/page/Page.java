package dev.precedent.ui.page;

import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.kordamp.ikonli.Ikon;

/// One tab of the window. It is made when its project opens, and lives until that closes.
public interface Page {
    String title();

    Ikon icon();

    /// Asked for once, when the page is first shown, so build costly controls here.
    Node view();

    /// How many things on it wait for the person. The tab shows it unless it is 0.
    default ObservableValue<Number> waiting() {
        return new SimpleIntegerProperty(0);
    }

    /// Called as the page comes into view and leaves it. A hidden page does no animation or heavy work.
    default void showing(boolean showing) {}

    /// Whether this is the page for such a place.
    default boolean holds(Place place) {
        return false;
    }

    /// Whether that place is the one selected on it now.
    default boolean displays(Place place) {
        return false;
    }

    /// Selects a place that it holds. The page is showing by then.
    default void open(Place place) {}
}
