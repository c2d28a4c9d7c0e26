package dev.precedent.ui.run;

import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.run.RunSummary;
import dev.precedent.ui.base.Command;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.run.model.ShownRun;
import dev.precedent.ui.state.ProjectState;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.EmptyState;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Rows;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// The project's runs, newest first, from every front door.
final class RunList extends VBox {
    private final Rows<Entry> rows = new Rows<>(
            RunList::draw,
            entry -> entry.run().request().task() + ", "
                    + Look.of(entry.run().status(), entry.verdict()).word());
    private final ProjectState state;
    private final ShownRun shown;
    private boolean updating;

    /// @param later whether it goes on from the entry above
    private record Entry(RunSummary run, Optional<Result> verdict, boolean later, boolean waits) {}

    RunList(WindowContext context, ShownRun shown, Consumer<RunId> pick) {
        this.shown = shown;
        state = context.state();
        Node none = new EmptyState(
                Feather.PLAY, "No runs yet", "Runs from here, a terminal or an editor all appear in this list.");
        rows.placeholderProperty().bind(state.loaded().map(loaded -> loaded ? none : Ui.label("Loading…", Ui.MUTED)));
        getChildren().addAll(Ui.label("Runs", Ui.HEADING, "list-heading"), Ui.named(rows, "runs", "Runs"));
        Stream.of(state.runs().revision(), state.outcomes().revision(), shown.summary())
                .forEach(source -> source.subscribe((_, _) -> update()));
        rows.getSelectionModel().selectedItemProperty().subscribe((_, entry) -> {
            if (!updating && entry != null) {
                pick.accept(entry.run().runId());
            }
        });
        context.commands()
                .add(Command.of("Show the newer run", Feather.ARROW_UP, () -> step(-1))
                        .on("Alt+Up"));
        context.commands()
                .add(Command.of("Show the older run", Feather.ARROW_DOWN, () -> step(1))
                        .on("Alt+Down"));
    }

    private void step(int by) {
        int next = rows.getSelectionModel().getSelectedIndex() + by;
        if (next >= 0 && next < rows.getItems().size()) {
            rows.getSelectionModel().select(next);
            rows.scrollTo(Math.max(0, next - 2));
        }
    }

    private void update() {
        updating = true;
        List<Entry> entries = state.threads().stream()
                .flatMap(thread -> {
                    Optional<RunId> waiting =
                            ProjectState.awaitingReview(thread).map(RunSummary::runId);
                    return thread.stream()
                            .map(run -> new Entry(
                                    run,
                                    state.resultOf(run.runId()),
                                    !run.runId().equals(thread.getFirst().runId()),
                                    waiting.equals(Optional.of(run.runId()))));
                })
                .toList();
        rows.update(entries);
        entries.stream()
                .filter(entry -> shown.is(entry.run().runId()))
                .findFirst()
                .ifPresent(rows.getSelectionModel()::select);
        updating = false;
    }

    private static Region draw(Entry entry) {
        RunSummary run = entry.run();
        HBox facts = Ui.row(8, Badge.plain(Look.of(run.status(), entry.verdict())));
        if (entry.waits() && !entry.verdict().equals(Optional.of(Result.FAILURE))) {
            facts.getChildren().add(Ui.label("Review", "count"));
        } else {
            entry.verdict()
                    .filter(Result.SUCCESS::equals)
                    .map(Look::of)
                    .map(Badge::plain)
                    .ifPresent(facts.getChildren()::add);
        }
        facts.getChildren().addAll(Ui.spacer(), Ui.line(Texts.when(run.createdAt()), Ui.MUTED, Ui.SMALL));
        String words = entry.later() && run.request().retryOf() != null
                ? "Retry"
                : Words.shorten(run.request().task(), 84);
        return Ui.styled(Ui.column(4, Ui.text(words), facts), entry.later() ? "later-run" : "first-run");
    }
}
