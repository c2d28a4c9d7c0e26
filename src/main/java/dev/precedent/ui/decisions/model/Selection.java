package dev.precedent.ui.decisions.model;

import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.ui.state.LiveTable;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedSet;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/// The decision that is on show, and those that are ticked. Both are held by id, so they outlast sorting, filtering
/// and other people's changes.
public final class Selection {
    private final LiveTable<DecisionId, Decision> decisions;
    private final ObjectProperty<Optional<DecisionId>> current = new SimpleObjectProperty<>(Optional.empty());
    private final SequencedSet<DecisionId> ticks = new LinkedHashSet<>();
    private final ReadOnlyIntegerWrapper ticked = new ReadOnlyIntegerWrapper();
    private final ObjectBinding<Optional<Decision>> decision;
    private final ObjectBinding<List<Decision>> targets;

    public Selection(LiveTable<DecisionId, Decision> decisions) {
        this.decisions = decisions;
        decision = Bindings.createObjectBinding(
                () -> current.get().flatMap(decisions::find), current, decisions.revision());
        targets = Bindings.createObjectBinding(this::findTargets, decision, ticked, decisions.revision());
    }

    public ObjectProperty<Optional<DecisionId>> current() {
        return current;
    }

    public ObservableValue<Optional<Decision>> decision() {
        return decision;
    }

    /// What an action applies to: the ticked decisions, or else the one on show.
    public ObservableValue<List<Decision>> targets() {
        return targets;
    }

    /// How many are ticked.
    public ReadOnlyIntegerProperty ticked() {
        return ticked.getReadOnlyProperty();
    }

    public boolean isTicked(DecisionId id) {
        return ticks.contains(id);
    }

    public void tick(List<Decision> some, boolean on) {
        some.stream().map(Decision::decisionId).forEach(on ? ticks::add : ticks::remove);
        ticked.set(ticks.size());
    }

    public void untickAll() {
        ticks.clear();
        ticked.set(0);
    }

    private List<Decision> findTargets() {
        Optional<Decision> shown = decision.get();
        return ticked.get() == 0
                ? shown.stream().toList()
                : ticks.stream().map(decisions::find).flatMap(Optional::stream).toList();
    }
}
