package dev.precedent.ui.run.model;

import dev.precedent.engine.api.Verdicts;
import java.util.HashMap;
import java.util.ArrayList;
import dev.precedent.model.knowledge.Subject;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.beans.property.SimpleObjectProperty;
import dev.precedent.model.Words;
import java.util.List;
import dev.precedent.ui.page.WindowContext;
import javafx.beans.property.ObjectProperty;
import dev.precedent.model.knowledge.Note;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import java.util.stream.Stream;
import dev.precedent.model.RunId;
/// A person's review of the run on show: the comments that are not sent yet, and the files to leave out.
public final class ReviewDraft {
    private final WindowContext context;
    private final ShownRun shown;
    private final Map<RunId, List<Note>> unsent = new HashMap<>();
    private final ObjectProperty<List<Note>> comments = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<List<String>> leftOut = new SimpleObjectProperty<>(List.of());
    private final BooleanProperty sending = new SimpleBooleanProperty();

    public ReviewDraft(WindowContext context, ShownRun shown) {
        this.context = context;
        this.shown = shown;
        shown.id().subscribe(_ -> {
            leftOut.set(List.of());
            publish();
        });
    }

    public ObservableValue<List<Note>> comments() {
        return comments;
    }

    public ObservableValue<List<String>> leftOut() {
        return leftOut;
    }

    public ObservableValue<Boolean> sending() {
        return sending;
    }

    public void include(String path, boolean included) {
        leftOut.set(Stream.concat(leftOut.get().stream().filter(each -> !each.equals(path)), Stream.of(path).filter(_ -> !included)).toList());
    }

    public void add(RunId run, Note comment) {
        unsent.computeIfAbsent(run, _ -> new ArrayList<>()).add(comment);
        publish();
    }

    public void remove(RunId run, Note comment) {
        unsent.computeIfPresent(run, (_, all) -> all.remove(comment) && all.isEmpty() ? null : all);
        publish();
    }

    /// Marks the run Failed with all its comments. If one is refused they all stay, and sending them again is harmless.
    public void send(RunId run, Runnable then) {
        List<Note> all = List.copyOf(unsent.getOrDefault(run, List.of()));
        Verdicts verdicts = context.session().verdicts();
        Subject subject = Subject.of(run);
        sending.set(true);
        context.calls().call(() -> {
            Verdicts.Standing before = verdicts.standing(subject);
            all.forEach(comment -> verdicts.correct(subject, comment));
            return before;
        }, before -> {
            sending.set(false);
            all.forEach(comment -> remove(run, comment));
            long rules = all.stream().filter(comment -> !comment.once()).count();
            context.toasts().undoable("Marked Failed" + (rules == 0 ? "" : ", and kept " + Words.count(rules, "rule")), () -> context.calls().run(() -> verdicts.restore(subject, before)));
            then.run();
        }, reason -> {
            sending.set(false);
            context.toasts().failed(reason);
        });
    }

    private void publish() {
        comments.set(shown.id().getValue().map(unsent::get).map(List::copyOf).orElse(List.of()));
    }
}
