package dev.precedent.ui.decisions.model;

import dev.precedent.model.DecisionId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.state.LiveTable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/// One entry of the live feed: a decision, and what just became of it.
public record Happening(Decision decision, String what) {
    private static final int KEPT = 50;

    /// The latest happenings, newest first. It starts from the newest decisions, and then follows every change.
    public static ObservableValue<List<Happening>> feed(LiveTable<DecisionId, Decision> decisions) {
        Supplier<List<Happening>> newest =
                () -> decisions.newestFirst().limit(KEPT).map(Happening::added).toList();
        var feed = new SimpleObjectProperty<>(newest.get());
        decisions.observe(delta -> feed.set(
                delta.replaced()
                        ? newest.get()
                        : Stream.concat(
                                        delta.edits().reversed().stream().flatMap(edit -> of(edit).stream()),
                                        feed.get().stream())
                                .limit(KEPT)
                                .toList()));
        return feed;
    }

    private static Happening added(Decision decision) {
        return new Happening(
                decision, Texts.joined("Added", Texts.when(decision.origin().createdAt())));
    }

    private static Optional<Happening> of(LiveTable.Edit<Decision> edit) {
        return edit.after()
                .flatMap(after -> edit.before().isEmpty()
                        ? Optional.of(added(after))
                        : Optional.of(difference(edit.before().get(), after))
                                .filter(what -> !what.isEmpty())
                                .map(what -> new Happening(after, Texts.joined(what, Texts.when(after.updatedAt())))));
    }

    private static String difference(Decision before, Decision after) {
        String from = Texts.percent(before.evidence().confidence());
        String to = Texts.percent(after.evidence().confidence());
        if (before.golden() != after.golden()) {
            return after.golden() ? "Promoted" : "Demoted";
        } else if (before.status() != after.status()) {
            return "Now " + Words.of(after.status());
        } else if (!before.statement().equals(after.statement())) {
            return "Edited";
        } else if (!before.agent().equals(after.agent())) {
            return "Re-routed";
        } else if (before.placement().allProjects() != after.placement().allProjects()) {
            return after.placement().allProjects() ? "Widened" : "Narrowed";
        } else if (!before.curation().scope().equals(after.curation().scope())) {
            return "Scope changed";
        } else if (!Objects.equals(before.curation().guard(), after.curation().guard())) {
            return "Guard changed";
        } else if (!from.equals(to)) {
            return from + " → " + to;
        }
        return after.evidence().usageCount() > before.evidence().usageCount() ? "Used" : "";
    }
}
