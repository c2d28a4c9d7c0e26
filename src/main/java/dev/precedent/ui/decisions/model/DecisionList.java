package dev.precedent.ui.decisions.model;

import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.ui.base.Calls;
import dev.precedent.ui.base.Refresher;
import dev.precedent.ui.state.LiveTable;
import dev.precedent.ui.state.ProjectState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/// The decisions that match the filters, in order and live.
///
/// A new query is answered off the FX thread. A few changed decisions are moved into place on it, by binary search.
public final class DecisionList {
    private static final int MOST_MOVED = 100;

    private final StringProperty search = new SimpleStringProperty("");
    private final ObjectProperty<Optional<AgentId>> agent = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<DecisionQuery.Status> status =
            new SimpleObjectProperty<>(DecisionQuery.Status.CURRENT);
    private final ObjectProperty<DecisionQuery.Verdict> verdict =
            new SimpleObjectProperty<>(DecisionQuery.Verdict.ANY_OUTCOME);
    private final BooleanProperty goldenOnly = new SimpleBooleanProperty();
    private final ObjectProperty<DecisionQuery.Order> order =
            new SimpleObjectProperty<>(DecisionQuery.Order.NEWEST_FIRST);
    private final ObjectBinding<DecisionQuery> query = Bindings.createObjectBinding(
            () -> new DecisionQuery(
                    DecisionQuery.wordsOf(search.get()),
                    agent.get(),
                    status.get(),
                    verdict.get(),
                    goldenOnly.get(),
                    order.get()),
            search,
            agent,
            status,
            verdict,
            goldenOnly,
            order);
    private final ReadOnlyBooleanWrapper changing = new ReadOnlyBooleanWrapper();
    private final List<LiveTable.Edit<Decision>> unseen = new ArrayList<>();
    private final Refresher<Answer> refresher;
    private DecisionQuery answered = query.get();
    private ObservableList<Decision> rows = FXCollections.observableArrayList();
    private boolean loaded;
    private int swaps;

    private record Answer(DecisionQuery query, List<Decision> rows, boolean loaded) {}

    public DecisionList(ProjectState state, Calls calls, Consumer<String> failed) {
        refresher = new Refresher<>(
                calls,
                () -> {
                    DecisionQuery asked = query.get();
                    List<Decision> all = state.decisions().copy();
                    boolean complete = state.loaded().get();
                    unseen.clear();
                    return () -> new Answer(asked, asked.select(all), complete);
                },
                this::show,
                failed);
        state.decisions().observe(this::follow);
        query.subscribe(_ -> refresher.request());
    }

    public StringProperty search() {
        return search;
    }

    public ObjectProperty<Optional<AgentId>> agent() {
        return agent;
    }

    public ObjectProperty<DecisionQuery.Status> status() {
        return status;
    }

    public ObjectProperty<DecisionQuery.Verdict> verdict() {
        return verdict;
    }

    public BooleanProperty goldenOnly() {
        return goldenOnly;
    }

    public ObjectProperty<DecisionQuery.Order> order() {
        return order;
    }

    /// Another list after each new query, because swapping one in costs nothing and refilling one does.
    public ObservableList<Decision> rows() {
        return rows;
    }

    /// True while the rows change. When it turns false, read [#rows()] again.
    public ObservableValue<Boolean> changing() {
        return changing.getReadOnlyProperty();
    }

    /// How often the list of rows has been replaced.
    public int swaps() {
        return swaps;
    }

    /// The query that the rows answer, which may lag behind the filters.
    public DecisionQuery answered() {
        return answered;
    }

    public boolean isLoaded() {
        return loaded;
    }

    /// The decision's row, or a negative number.
    public int indexOf(Decision decision) {
        return Collections.binarySearch(rows, decision, answered.order().comparator());
    }

    /// Clears the filters if they hide the decision.
    public void reveal(Decision decision) {
        if (!query.get().matches(decision)) {
            clearFilters(decision.isCurrent() ? DecisionQuery.Status.CURRENT : DecisionQuery.Status.ANY_STATUS);
        }
    }

    public void clearFilters(DecisionQuery.Status shown) {
        search.set("");
        agent.set(Optional.empty());
        status.set(shown);
        verdict.set(DecisionQuery.Verdict.ANY_OUTCOME);
        goldenOnly.set(false);
    }

    private void follow(LiveTable.Delta<Decision> delta) {
        unseen.addAll(delta.edits());
        if (delta.replaced()) {
            refresher.request();
        } else if (!refresher.isRunning()) {
            change(() -> {});
        }
    }

    private void show(Answer answer) {
        change(() -> {
            answered = answer.query();
            loaded = answer.loaded();
            swaps++;
            rows = FXCollections.observableList(answer.rows());
        });
    }

    private void change(Runnable first) {
        changing.set(true);
        first.run();
        if (unseen.size() > MOST_MOVED) {
            refresher.request();
        } else {
            unseen.forEach(this::move);
            unseen.clear();
        }
        changing.set(false);
    }

    private void move(LiveTable.Edit<Decision> edit) {
        edit.before().map(this::indexOf).filter(row -> row >= 0).ifPresent(row -> rows.remove(row, row + 1));
        edit.after().filter(answered::matches).ifPresent(decision -> {
            int row = indexOf(decision);
            if (row < 0) {
                rows.add(-row - 1, decision);
            } else {
                rows.set(row, decision);
            }
        });
    }
}
