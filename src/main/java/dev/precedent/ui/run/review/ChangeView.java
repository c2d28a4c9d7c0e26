package dev.precedent.ui.run.review;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dev.precedent.model.RunId;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.run.Trace;
import dev.precedent.ui.base.Command;
import dev.precedent.ui.diff.Aside;
import dev.precedent.ui.diff.DiffView;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.run.model.ReviewDraft;
import dev.precedent.ui.run.model.RunActions;
import dev.precedent.ui.run.model.ShownRun;
import dev.precedent.ui.widget.EmptyState;
import dev.precedent.ui.widget.Keys;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Prose;
import dev.precedent.ui.widget.Segments;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/// What the run came to: its diff, to read, comment on and mend, or its answer.
public final class ChangeView extends StackPane {
    private final WindowContext context;
    private final ShownRun shown;
    private final ReviewDraft draft;
    private final DiffView diff;
    private final ObjectProperty<Diff> parsed = new SimpleObjectProperty<>(new Diff(List.of()));
    private final Command copyAnswer;
    private final Keys keys;

    public ChangeView(WindowContext context, ShownRun shown, RunActions actions, ReviewDraft draft) {
        this.context = context;
        this.shown = shown;
        this.draft = draft;
        diff = new DiffView(context);
        ObservableValue<String> patch = shown.trace().map(Trace::diff);
        // Not `map`, which would parse the same diff again at every step of the run.
        patch.subscribe(text -> parsed.set(Diff.parse(text)));
        parsed.subscribe(diff::show);
        shown.trace().map(Trace::brokenGuards).subscribe(_ -> annotate());
        draft.comments().subscribe(_ -> annotate());
        diff.split().set(context.preferences().flag("diff.split"));
        diff.split().subscribe((_, split) -> context.preferences().put("diff.split", split));
        context.commands()
                .add(Command.of(
                        "Switch between unified and split diff",
                        Feather.COLUMNS,
                        () -> diff.split().set(!diff.split().get())));
        context.commands()
                .add(Command.of("Copy the diff", Feather.COPY, () -> Ui.copy(patch.getValue()))
                        .unless(patch.map(text -> text.isEmpty() ? "There is no change." : "")));

        Command comment = onLines("Comment on the selected lines", Feather.MESSAGE_SQUARE, _ -> "", this::comment);
        Command mend = onLines(
                "Mend the selected lines by hand",
                Feather.EDIT_2,
                at -> at.number() == 0 ? "Select lines that the change keeps or adds." : "",
                (run, at) -> new MendSheets(context, actions, run).lines(at));
        Command edit = onLines(
                "Open the selected file in your editor",
                Feather.EXTERNAL_LINK,
                at -> parsed.get().only(at.path()::equals).files().stream().anyMatch(FileDiff::deleted)
                        ? "The change deletes that file."
                        : "",
                (run, at) -> new MendSheets(context, actions, run).inTheEditor(at.path()));
        diff.forReview(
                path -> {
                    RunId run = shown.id().getValue().orElseThrow();
                    return () -> context.session().runs().textAfter(run, path);
                },
                comment::run);
        keys = new Keys(context.dialogs(), "Keys for the change")
                .on("J", "Next change", () -> diff.stepToChange(1))
                .on("K", "Previous change", () -> diff.stepToChange(-1))
                .on("N", "Next file", () -> diff.stepToFile(1))
                .on("P", "Previous file", () -> diff.stepToFile(-1))
                .describe("Shift+Down", "Select more lines")
                .on("C", "Comment", comment::run)
                .describe("Enter", "Comment")
                .on("E", "Mend by hand", mend::run)
                .on("O", "Open in your editor", edit::run);
        keys.serve(this);
        HBox bar = Ui.styled(
                Ui.row(4, Ui.button("Comment", comment, Styles.ACCENT), Ui.button("Mend", mend), Ui.iconButton(edit)),
                "line-actions");
        bar.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane.setAlignment(bar, Pos.BOTTOM_RIGHT);
        diff.getChildren().add(Ui.when(comment.obstacle().map(String::isEmpty), bar));

        ObservableValue<String> answer =
                shown.trace().map(trace -> trace.answer().orElse(""));
        VBox paragraphs = Ui.named(Ui.styled(Ui.column(10), "answer"), "answer", "The answer");
        answer.subscribe(text -> paragraphs.getChildren().setAll(Prose.of(text)));
        copyAnswer = context.commands()
                .add(Command.of("Copy the answer", Feather.COPY, () -> Ui.copy(answer.getValue()))
                        .unless(answer.map(text -> text.isEmpty() ? "There is no answer." : "")));
        Node nothing = new EmptyState(
                Feather.FILE_TEXT, "No change to show", "The diff appears here when Implement has edited a file.");
        Node files = Ui.when(
                parsed.map(change -> change.files().size() > 1), new FileList(parsed, shown, draft, diff::scrollTo));
        getChildren()
                .addAll(
                        Ui.when(patch.map(text -> !text.isEmpty()), new HBox(files, diff)),
                        Ui.when(answer.map(text -> !text.isEmpty()), Ui.scroll(paragraphs)),
                        Ui.when(
                                shown.trace()
                                        .map(trace -> trace.diff().isEmpty()
                                                && trace.answer().isEmpty()),
                                nothing));
        Ui.grow(this);
    }

    /// The controls for the diff or the answer, which the page puts in its own bar.
    public Node tools() {
        Label summary = Ui.line("", Ui.MUTED, Ui.SMALL);
        summary.textProperty().bind(parsed.map(Diff::summary));
        Node layout = new Segments<>(diff.split(), List.of(false, true), split -> split ? "Split" : "Unified");
        return Ui.row(
                0,
                Ui.when(parsed.map(change -> !change.files().isEmpty()), Ui.row(6, summary, layout, keys.button())),
                Ui.when(copyAnswer.obstacle().map(String::isEmpty), Ui.iconButton(copyAnswer)));
    }

    private Command onLines(
            String title, Ikon icon, Function<Note.Line, String> whyNot, BiConsumer<RunId, Note.Line> action) {
        StringBinding obstacle = Bindings.createStringBinding(
                () -> shown.replaying().getValue()
                                || shown.summary()
                                        .getValue()
                                        .filter(run -> run.status().isJudgeable())
                                        .isEmpty()
                        ? "The run has not finished."
                        : diff.selected().getValue().map(whyNot).orElse("Select lines of a run's change first."),
                shown.summary(),
                shown.replaying(),
                diff.selected());
        return context.commands()
                .add(Command.of(
                                title,
                                icon,
                                () -> action.accept(
                                        shown.id().getValue().orElseThrow(),
                                        diff.selected().getValue().orElseThrow()))
                        .unless(obstacle));
    }

    /// Lines that were only opened up around the change are no part of it, so a comment on them is on their file.
    private void comment(RunId run, Note.Line at) {
        String code = parsed.get().only(at.path()::equals).files().getFirst().code(at.number(), at.last());
        CommentSheet.show(
                context, code.isEmpty() ? new Note.Line(at.path(), 0) : at, code, comment -> draft.add(run, comment));
    }

    private void annotate() {
        diff.annotate(shown.id().getValue().stream()
                .flatMap(run -> Stream.concat(
                        shown.trace().getValue().brokenGuards().stream()
                                .map(broken -> new Aside(
                                        new Note.Line(
                                                broken.violation().path(),
                                                broken.violation().line()),
                                        Look.ofABreach(broken.binds()),
                                        broken.rule(),
                                        "That is fine",
                                        () -> context.curating()
                                                .allow(broken.decisionId(), broken.violation(), run, () -> {}))),
                        draft.comments().getValue().stream()
                                .map(comment -> new Aside(
                                        requireNonNull(comment.note().at()),
                                        Look.of(comment.note()),
                                        comment.note().text(),
                                        "Remove",
                                        () -> draft.withdraw(run, comment)))))
                .toList());
    }
}
