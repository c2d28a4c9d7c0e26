package dev.precedent.ui.run.model;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.precedent.engine.api.Verdicts;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.RunSummary;
import dev.precedent.ui.page.WindowContext;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/// A person's review of the run on show: the comments that are not sent yet, which outlast the window, and the files to
/// leave out.
public final class ReviewDraft {
    private static final ObjectMapper JSON =
            JsonMapper.builder().disable(MapperFeature.AUTO_DETECT_IS_GETTERS).build();

    private final WindowContext context;
    private final ShownRun shown;
    private final ObjectProperty<List<Comment>> comments = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<List<String>> leftOut = new SimpleObjectProperty<>(List.of());
    private final BooleanProperty sending = new SimpleBooleanProperty();

    /// A note that waits to be sent.
    ///
    /// @param run the id of the one whose lines it is about
    public record Comment(String run, Note note) {}

    public ReviewDraft(WindowContext context, ShownRun shown) {
        this.context = context;
        this.shown = shown;
        shown.summary()
                .map(run -> run.filter(RunSummary::awaitsReview).map(RunSummary::runId))
                .subscribe(_ -> leftOut.set(List.of()));
        shown.id().subscribe(_ -> publish());
    }

    public ObservableValue<List<Comment>> comments() {
        return comments;
    }

    public ObservableValue<List<String>> leftOut() {
        return leftOut;
    }

    public ObservableValue<Boolean> sending() {
        return sending;
    }

    public void include(String path, boolean included) {
        leftOut.set(Stream.concat(
                        leftOut.get().stream().filter(each -> !each.equals(path)),
                        Stream.of(path).filter(_ -> !included))
                .toList());
    }

    public void add(RunId run, Note note) {
        add(run, List.of(new Comment(run.value(), note)));
    }

    public void withdraw(RunId run, Comment comment) {
        remove(run, List.of(comment));
        context.toasts().undoable("Removed the comment", () -> add(run, List.of(comment)));
    }

    /// The review goes on in the run that an edit by hand became.
    void carry(RunId from, RunId to) {
        List<Comment> all = unsent(from);
        add(to, all);
        remove(from, all);
    }

    /// Marks the run Failed with all its comments. If one is refused they all stay, and sending them again is harmless.
    public void send(RunId run, Runnable then) {
        List<Comment> all = unsent(run);
        Verdicts verdicts = context.session().verdicts();
        sending.set(true);
        context.calls()
                .call(
                        () -> {
                            var before = new HashMap<Subject, Verdicts.Standing>();
                            for (Comment comment : all) {
                                Subject subject = Subject.of(new RunId(comment.run()));
                                before.computeIfAbsent(subject, verdicts::standing);
                                verdicts.correct(subject, comment.note());
                            }
                            return before;
                        },
                        before -> {
                            sending.set(false);
                            remove(run, all);
                            long rules = all.stream()
                                    .filter(comment -> !comment.note().once())
                                    .count();
                            context.toasts()
                                    .undoable(
                                            "Marked Failed"
                                                    + (rules == 0 ? "" : ", and kept " + Words.count(rules, "rule")),
                                            () -> context.calls()
                                                    .run(() -> before.forEach(verdicts::restore), () -> add(run, all)));
                            then.run();
                        },
                        reason -> {
                            sending.set(false);
                            context.toasts().failed(reason);
                        });
    }

    private void add(RunId run, List<Comment> more) {
        keep(run, Stream.concat(unsent(run).stream(), more.stream()).distinct().toList());
    }

    private void remove(RunId run, List<Comment> gone) {
        keep(
                run,
                unsent(run).stream().filter(comment -> !gone.contains(comment)).toList());
    }

    private void keep(RunId run, List<Comment> all) {
        context.preferences().put(key(run), all.isEmpty() ? "" : JSON.valueToTree(all));
        publish();
    }

    private List<Comment> unsent(RunId run) {
        try {
            return List.of(JSON.readValue(context.preferences().text(key(run), "[]"), Comment[].class));
        } catch (JsonProcessingException _) {
            return List.of();
        }
    }

    private static String key(RunId run) {
        return "comments." + run.value();
    }

    private void publish() {
        comments.set(shown.id().getValue().map(this::unsent).orElse(List.of()));
    }
}
