package dev.precedent.ui.run.review;

import atlantafx.base.theme.Styles;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.run.Trace;
import dev.precedent.ui.base.Command;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.run.model.ShownRun;
import dev.precedent.ui.widget.DiffView;
import dev.precedent.ui.widget.EmptyState;
import dev.precedent.ui.widget.Prose;
import dev.precedent.ui.widget.Segments;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// What the run came to: its diff, file by file, or its answer.
public final class ChangeView extends StackPane {
    private final DiffView diff = new DiffView();
    private final ObjectProperty<Diff> parsed = new SimpleObjectProperty<>(new Diff(List.of()));
    private final Command copyAnswer;

    public ChangeView(WindowContext context, ShownRun shown) {
        ObservableValue<String> patch = shown.trace().map(Trace::diff);
        // Not `map`, which would parse the same diff again at every step of the run.
        patch.subscribe(text -> parsed.set(Diff.parse(text)));
        parsed.subscribe(diff::show);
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

        ObservableValue<String> answer =
                shown.trace().map(trace -> trace.answer().orElse(""));
        VBox paragraphs = Ui.named(Ui.styled(Ui.column(10), "answer"), "answer", "The answer");
        answer.subscribe(text -> paragraphs.getChildren().setAll(Prose.of(text)));
        copyAnswer = context.commands()
                .add(Command.of("Copy the answer", Feather.COPY, () -> Ui.copy(answer.getValue()))
                        .unless(answer.map(text -> text.isEmpty() ? "There is no answer." : "")));
        Node nothing = new EmptyState(
                Feather.FILE_TEXT, "No change to show", "The diff appears here when Implement has edited a file.");
        getChildren()
                .addAll(
                        Ui.when(patch.map(text -> !text.isEmpty()), diff),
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
        MenuButton files =
                Ui.named(Ui.styled(Ui.rigid(new MenuButton()), Styles.FLAT, "files"), "diff-files", "Go to a file");
        parsed.subscribe(change -> {
            files.setText(change.summary());
            files.getItems()
                    .setAll(change.files().stream()
                            .map(file -> Ui.menuItem(file.title(), () -> diff.scrollTo(file)))
                            .toList());
        });
        Node layout = new Segments<>(diff.split(), List.of(false, true), split -> split ? "Split" : "Unified");
        return Ui.row(
                0,
                Ui.when(parsed.map(change -> !change.files().isEmpty()), Ui.row(6, files, layout)),
                Ui.when(copyAnswer.obstacle().map(String::isEmpty), Ui.iconButton(copyAnswer)));
    }
}
