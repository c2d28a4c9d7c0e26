package dev.precedent.ui.state;

import dev.precedent.engine.api.Decisions;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.GuardViolation;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.ui.base.Calls;
import dev.precedent.ui.base.FxThread;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Toasts;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/// Carries out what a person does to one decision or to many, and offers to undo exactly that.
public final class Curating {
    private final Decisions decisions;
    private final Calls calls;
    private final Toasts toasts;
    private final ReadOnlyStringWrapper progress = new ReadOnlyStringWrapper("");
    private final AtomicInteger stops = new AtomicInteger();

    /// One decision before and after a person changed it.
    public record Changed(Decision before, Decision after) {}

    private record Report(List<Changed> changes, int done, String failure) {}

    public Curating(Decisions decisions, Calls calls, Toasts toasts) {
        this.decisions = decisions;
        this.calls = calls;
        this.toasts = toasts;
    }

    /// "12 of 400" while many are being changed, and otherwise an empty string.
    public ObservableValue<String> progress() {
        return progress.getReadOnlyProperty();
    }

    /// Ends the work after the decision in hand. What was done until then can be undone.
    public void stop() {
        stops.incrementAndGet();
    }

    public void promote(List<DecisionId> ids) {
        each("Promoted %s to golden", ids, List.of(), decisions::promote);
    }

    public void demote(List<DecisionId> ids) {
        each("Demoted %s", ids, List.of(), decisions::demote);
    }

    public void delete(List<DecisionId> ids) {
        each("Deleted %s", ids, List.of(), decisions::delete);
    }

    public void restore(List<DecisionId> ids) {
        each("Restored %s", ids, List.of(), decisions::restore);
    }

    public void reroute(List<DecisionId> ids, AgentId agent) {
        each("Re-routed %s to " + Texts.name(agent), ids, List.of(), id -> decisions.reroute(id, agent));
    }

    public void scope(List<DecisionId> ids, Scope scope) {
        each("Set the scope of %s", ids, List.of(), id -> decisions.scope(id, scope));
    }

    public void widen(List<DecisionId> ids, boolean allProjects) {
        String done = allProjects ? "Widened %s to all projects" : "Narrowed %s to one project";
        each(done, ids, List.of(), id -> decisions.widen(id, allProjects));
    }

    public void supersede(List<DecisionId> ids, DecisionId successor) {
        each("Superseded %s", without(ids, successor), List.of(successor), id -> decisions.supersede(id, successor));
    }

    public void merge(List<DecisionId> ids, DecisionId kept) {
        each("Merged %s", without(ids, kept), List.of(kept), id -> decisions.merge(id, kept));
    }

    /// "That is fine."
    ///
    /// @param run the run in whose change the line is, or null if it is in the developer's files
    public void allow(DecisionId id, GuardViolation where, @Nullable RunId run, Runnable then) {
        calls.call(
                () -> track(List.of(id), () -> decisions.allow(id, new Note.Line(where.path(), where.line()), run)),
                changes -> {
                    offerUndo("Narrowed the guard to let that through", changes);
                    then.run();
                });
    }

    /// Does the work, and returns what it did to these decisions. It blocks.
    public List<Changed> track(List<DecisionId> ids, Runnable work) {
        List<Decision> before = ids.stream().map(decisions::get).toList();
        work.run();
        return before.stream()
                .map(old -> new Changed(old, decisions.get(old.decisionId())))
                .toList();
    }

    /// Takes changes back, the last one first. It blocks.
    public void revert(List<Changed> changes) {
        changes.reversed().forEach(change -> decisions.revert(change.before(), change.after()));
    }

    public void offerUndo(String done, List<Changed> changes) {
        toasts.undoable(done, () -> calls.run(() -> revert(changes)));
    }

    private void each(String done, List<DecisionId> ids, List<DecisionId> alsoChanged, Consumer<DecisionId> action) {
        int stopsBefore = stops.get();
        Supplier<Report> work = () -> {
            var changes = new ArrayList<Changed>();
            int count = 0;
            String failure = "";
            for (int i = 0; i < ids.size() && stops.get() == stopsBefore; i++) {
                DecisionId id = ids.get(i);
                show(ids.size() == 1 ? "" : Texts.outOf(i + 1, ids.size()));
                try {
                    changes.addAll(track(
                            Stream.concat(Stream.of(id), alsoChanged.stream()).toList(), () -> action.accept(id)));
                    count++;
                } catch (PrecedentException e) {
                    failure = e.getMessage();
                    if (e.kind() == PrecedentException.Kind.UNAVAILABLE) {
                        break;
                    }
                }
            }
            return new Report(changes, count, failure);
        };
        calls.call(work, report -> tell(done, report), reason -> tell(done, new Report(List.of(), 0, reason)));
    }

    private void show(String words) {
        FxThread.run(() -> progress.set(words));
    }

    private void tell(String done, Report report) {
        progress.set("");
        if (!report.failure().isEmpty()) {
            toasts.failed(report.failure());
        }
        if (report.done() > 0) {
            offerUndo(done.replace("%s", Words.count(report.done(), "decision")), report.changes());
        }
    }

    private static List<DecisionId> without(List<DecisionId> ids, DecisionId winner) {
        return ids.stream().filter(id -> !id.equals(winner)).toList();
    }
}
