package dev.precedent.ui.state;

import static java.util.stream.Collectors.joining;

import dev.precedent.engine.api.Verdicts;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.ui.base.Calls;
import dev.precedent.ui.base.Toasts;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/// The person's verdict on one run or decision, and what it taught.
public final class VerdictModel {
    private final Verdicts verdicts;
    private final Calls calls;
    private final Toasts toasts;
    private final Subject subject;
    private final ObjectBinding<Optional<Outcome>> outcome;
    private final ReadOnlyObjectWrapper<List<Verdicts.Move>> learned = new ReadOnlyObjectWrapper<>(List.of());

    /// Fair, so that a verdict and the note typed straight after it are stored in that order.
    private final ReentrantLock turn = new ReentrantLock(true);

    public VerdictModel(Verdicts verdicts, ProjectState state, Calls calls, Toasts toasts, Subject subject) {
        this.verdicts = verdicts;
        this.calls = calls;
        this.toasts = toasts;
        this.subject = subject;
        outcome = Bindings.createObjectBinding(
                () -> state.verdict(subject, Judge.PERSON), state.outcomes().revision());
    }

    public Subject subject() {
        return subject;
    }

    public ObservableValue<Optional<Outcome>> outcome() {
        return outcome;
    }

    /// Each decision that the verdicts given here moved, from where it stood before the first of them. A new rule
    /// comes first.
    public ObservableValue<List<Verdicts.Move>> learned() {
        return learned.getReadOnlyProperty();
    }

    public void give(Result result, String note) {
        change(() -> verdicts.give(subject, Judge.PERSON, result, note), this::remember);
    }

    /// Says Failed, with a note that only steers the retry.
    public void steer(String note) {
        change(() -> verdicts.correct(subject, new Note(note, true, Scope.NONE, null)), this::remember);
    }

    public void undo() {
        change(() -> verdicts.clear(subject, Judge.PERSON), _ -> learned.set(List.of()));
    }

    private void change(Supplier<Verdicts.Learned> write, Consumer<Verdicts.Learned> then) {
        record Changed(Verdicts.Standing before, Verdicts.Learned learned) {}
        calls.call(() -> inTurn(() -> new Changed(verdicts.standing(subject), write.get())), changed -> {
            then.accept(changed.learned());
            toasts.undoable(() -> restore(changed.before()));
        });
    }

    private void restore(Verdicts.Standing before) {
        calls.call(() -> inTurn(() -> verdicts.restore(subject, before)), restored -> {
            if (before.verdict() == null) {
                learned.set(List.of());
            } else {
                remember(restored);
            }
            toasts.tell(Stream.concat(
                            Stream.of("The verdict is as it was."),
                            restored.changed().stream()
                                    .filter(decision -> decision.curation().deleted())
                                    .map(note -> "Retired “%s”."
                                            .formatted(Words.shorten(
                                                    note.statement().chosen(), 80))))
                    .collect(joining(" ")));
        });
    }

    private <T> T inTurn(Supplier<T> write) {
        turn.lock();
        try {
            return write.get();
        } finally {
            turn.unlock();
        }
    }

    private void remember(Verdicts.Learned latest) {
        var moves = new LinkedHashMap<DecisionId, Verdicts.Move>();
        Stream.concat(learned.get().stream(), latest.moves().stream())
                .forEach(move -> moves.merge(
                        move.after().decisionId(),
                        move,
                        (first, last) -> new Verdicts.Move(first.before(), last.after())));
        learned.set(moves.values().stream()
                .filter(move -> move.before() != null || move.after().isCurrent())
                .sorted(Comparator.comparing((Verdicts.Move move) -> move.before() != null))
                .toList());
    }
}
