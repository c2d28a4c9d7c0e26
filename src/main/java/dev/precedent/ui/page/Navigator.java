package dev.precedent.ui.page;

import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/// The window's pages, and which one shows.
public final class Navigator {
    private final List<Page> pages = new ArrayList<>();
    private final ObjectProperty<Page> current = new SimpleObjectProperty<>();

    public void add(Page page) {
        pages.add(page);
    }

    public List<Page> pages() {
        return List.copyOf(pages);
    }

    public ObjectProperty<Page> current() {
        return current;
    }

    public void show(Page page) {
        current.set(page);
    }

    public void open(RunId run) {
        open(new Place.OfRun(run));
    }

    public void open(DecisionId decision) {
        open(new Place.OfDecision(decision));
    }

    public void open(Place place) {
        pages.stream().filter(page -> page.holds(place)).findFirst().ifPresent(page -> {
            show(page);
            page.open(place);
        });
    }
}
