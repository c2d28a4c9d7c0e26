package dev.precedent.ui.run.review;

import static java.util.stream.Collectors.joining;

import dev.precedent.engine.api.Decisions;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.StartingScope;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.decisions.GuardPreview;
import dev.precedent.ui.decisions.ScopeField;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.Composer;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Segments;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/// A comment on some lines of a change: just for this once, or a rule with its scope and its guard.
final class CommentSheet {
    private enum Reach {
        THIS_FILE,
        THIS_FOLDER,
        THIS_KIND_OF_FILE,
        EVERYWHERE,
        A_GLOB
    }

    private final Note.Line at;
    private final StringProperty text = new SimpleStringProperty("");
    private final BooleanProperty once = new SimpleBooleanProperty();
    private final StringProperty globs = new SimpleStringProperty("");
    private final ObjectProperty<Reach> reach = new SimpleObjectProperty<>(Reach.THIS_KIND_OF_FILE);
    private final Map<Reach, String> globsOf = new EnumMap<>(Reach.class);
    private final StringProperty failure = new SimpleStringProperty("");

    private CommentSheet(Note.Line at, Scope kind) {
        this.at = at;
        globsOf.put(Reach.THIS_FILE, "/" + StartingScope.literal(at.path()));
        globsOf.put(
                Reach.THIS_FOLDER,
                "/" + StartingScope.literal(at.path().substring(0, at.path().lastIndexOf('/') + 1))
                        + (at.path().contains("/") ? "**" : "*.*"));
        globsOf.put(Reach.THIS_KIND_OF_FILE, kind.toString());
        globsOf.put(Reach.EVERYWHERE, Scope.EVERYWHERE.toString());
        reach.subscribe(chosen -> globs.set(globsOf.getOrDefault(chosen, globs.get())));
        globs.subscribe(typed -> reach.set(typed.equals(globsOf.get(reach.get())) ? reach.get() : Reach.A_GLOB));
    }

    /// @param code the lines, or an empty string for a comment on the whole file
    static void show(WindowContext context, Note.Line at, String code, Consumer<Note> add) {
        context.calls()
                .call(
                        () -> context.session().rules().startingScope(at.path()),
                        kind -> context.dialogs().show(new CommentSheet(at, kind).sheet(context, code, add)));
    }

    private Sheet sheet(WindowContext context, String code, Consumer<Note> add) {
        VBox body = Ui.column(14);
        Sheet sheet = new Sheet("Comment on " + Texts.fileName(at.inWords()), 620, body).dismissWith("Cancel");
        Button primary = sheet.primary("Add the comment", () -> {
            try {
                add.accept(new Note(
                        text.get(), once.get(), once.get() ? Scope.NONE : Scope.checked(List.of(globs.get())), at));
                sheet.close();
            } catch (PrecedentException e) {
                failure.set(e.getMessage());
            }
        });
        Composer field = Ui.named(new Composer(primary::fire), "comment", "The comment");
        field.setPromptText("What should it do instead?");
        text.bind(field.textProperty());
        var guard = new GuardPreview(
                context,
                () -> {
                    String words = text.get();
                    String scope = globs.get();
                    return () -> Decisions.NewDecision.rule(
                            words, false, Scope.checked(List.of(scope)), Samples.checked(List.of(code), List.of()));
                },
                List.of(at.path()),
                List.of(text, globs));
        Node lines = Ui.code(code.lines().limit(8).collect(joining("\n")));
        Ui.show(lines, !code.isEmpty());
        body.getChildren()
                .addAll(
                        lines,
                        field,
                        new Segments<>(once, List.of(false, true), justOnce -> justOnce ? "Just this once" : "A rule"),
                        Ui.when(once, Ui.text("It steers the retry, and teaches nothing.", Ui.MUTED)),
                        Ui.when(
                                once.map(is -> !is),
                                Ui.column(
                                        14,
                                        Ui.section(
                                                "It holds for",
                                                new Segments<>(reach, List.of(Reach.values()), Texts::title),
                                                new ScopeField(context, globs)),
                                        Ui.section("Its guard, on trial", guard))),
                        Notice.of(Tone.DANGER, failure));
        return sheet;
    }
}
