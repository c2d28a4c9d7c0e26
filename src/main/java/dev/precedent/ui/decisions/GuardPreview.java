package dev.precedent.ui.decisions;

import static java.util.stream.Collectors.joining;

import dev.precedent.engine.api.Decisions;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.GuardReach;
import dev.precedent.model.knowledge.GuardViolation;
import dev.precedent.ui.base.Refresher;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/// The guard that a rule would get, and what that flags today, kept up as the rule is typed.
public final class GuardPreview extends VBox {
    private static final int PLACES_SHOWN = 4;

    /// @param rule reads the fields on the FX thread, and gives the work that makes a rule of them
    /// @param files those that its examples are from
    public GuardPreview(
            WindowContext context,
            Supplier<Supplier<Decisions.NewDecision>> rule,
            List<String> files,
            List<ObservableValue<?>> fields) {
        super(6);
        // A sheet must not jump under the pointer as the guard is found.
        setMinHeight(120);
        Ui.named(this, "guard-preview", "The guard that it would get");
        var search = new Refresher<Optional<GuardReach>>(
                context.calls(),
                () -> {
                    Supplier<Decisions.NewDecision> typed = rule.get();
                    return () -> context.session().decisions().guardFor(typed.get(), files);
                },
                found -> getChildren()
                        .setAll(
                                found.map(GuardPreview::draw)
                                        .orElseGet(
                                                () -> said(
                                                        "No guard yet. Agents will be told the rule, and a good example may give it one."))),
                _ -> getChildren().setAll(said("Write the rule to see its guard.")));
        fields.forEach(field -> field.subscribe((_, _) -> search.request()));
        search.request();
    }

    static Node places(List<GuardViolation> places) {
        Node code = Ui.code(places.stream()
                .limit(PLACES_SHOWN)
                .map(place -> place.place() + "  " + Words.shorten(place.detail(), 120))
                .collect(joining("\n")));
        Ui.show(code, !places.isEmpty());
        return code;
    }

    private static Node draw(GuardReach reach) {
        return Ui.column(
                6,
                Ui.code(reach.guard().inWords()),
                said("It would flag %s in the repository today."
                        .formatted(reach.existing() == 0 ? "nothing" : Words.count(reach.existing(), "place"))),
                places(reach.samples()));
    }

    private static Node said(String words) {
        return Ui.text(words, Ui.MUTED, Ui.SMALL);
    }
}
