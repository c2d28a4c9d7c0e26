package dev.precedent.ui.run;

import dev.precedent.model.AgentId;
import dev.precedent.model.RunId;
import dev.precedent.model.run.ImplementerKind;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.ui.base.Command;
import dev.precedent.ui.base.FxThread;
import dev.precedent.ui.base.Preferences;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.Page;
import dev.precedent.ui.page.Place;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.run.graph.GraphView;
import dev.precedent.ui.run.inspect.Inspector;
import dev.precedent.ui.run.model.ReviewDraft;
import dev.precedent.ui.run.model.RunActions;
import dev.precedent.ui.run.model.ShownRun;
import dev.precedent.ui.run.model.TaskModel;
import dev.precedent.ui.run.review.ChangeView;
import dev.precedent.ui.run.review.ReviewPanel;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Panes;
import dev.precedent.ui.widget.Segments;
import dev.precedent.ui.widget.Splits;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/// Three panes that share one selection: the runs; the graph above its timeline or diff; the inspector or the review.
public final class RunsPage implements Page {
    private enum Below {
        TIMELINE,
        CHANGE
    }

    private enum Beside {
        AGENT,
        REVIEW
    }

    private final WindowContext context;
    private final ShownRun shown;
    private final RunActions actions;
    private final ReviewDraft draft;
    private final TaskModel task;
    private final TaskBox taskBox;
    private final GraphView graph;
    private final Scrubber scrubber;
    private final ObjectProperty<Below> below = new SimpleObjectProperty<>(Below.TIMELINE);
    private final ObjectProperty<Beside> beside = new SimpleObjectProperty<>(Beside.AGENT);
    private final BooleanProperty graphHidden = new SimpleBooleanProperty();

    /// Until the person touches the page it shows the newest run, wherever that was started.
    private boolean followsNewest = true;

    public RunsPage(WindowContext context) {
        this.context = context;
        context.commands()
                .add(Command.of("New task", Feather.PLUS, this::newTask).on("Shortcut+N"));
        shown = new ShownRun(context.state(), context.session().runs(), context.calls());
        task = new TaskModel(context, run -> context.navigator().open(run));
        draft = new ReviewDraft(context, shown);
        actions = new RunActions(context, shown, draft);
        Command followUp = actions.add(
                "Follow up the run",
                Feather.CORNER_DOWN_RIGHT,
                "Shortcut+Shift+N",
                run -> run.status().isJudgeable() ? "" : "Only a run that has finished can be followed up.",
                _ -> followUp());
        Command pin = context.commands().add(Command.of("Pin a file to the next task", Feather.PAPERCLIP, this::pin));
        taskBox = new TaskBox(context, task, actions, followUp, pin);
        graph = new GraphView(context, shown, this::inspect);
        beside.subscribe(
                tab -> graph.pseudoClassStateChanged(PseudoClass.getPseudoClass("inspecting"), tab == Beside.AGENT));
        scrubber = new Scrubber(context, shown);

        context.commands()
                .add(Command.of(
                                "Switch memory on or off for the next task",
                                Feather.DATABASE,
                                () -> task.useMemory().set(!task.useMemory().get()))
                        .on("Shortcut+Shift+M"));
        for (Optional<ImplementerKind> kind : TaskBox.IMPLEMENTERS) {
            context.commands()
                    .add(Command.of(
                            "Implementer for the next task: " + TaskBox.nameOf(kind),
                            Feather.TOOL,
                            () -> task.implementer().set(kind)));
        }
        // The box follows up the finished run on show. What is typed already stays with the run that it was meant for.
        ObservableValue<Optional<RunSummary>> followable = shown.summary()
                .map(run -> run.filter(
                        each -> each.status().isJudgeable() && each.disposition() != RunSummary.Disposition.DISCARDED));
        followable.map(run -> run.map(RunSummary::runId)).subscribe(_ -> {
            boolean discarded = followable.getValue().isEmpty()
                    && task.following()
                            .get()
                            .filter(run -> shown.is(run.runId()))
                            .isPresent();
            if (discarded || task.text().get().isBlank()) {
                task.following().set(followable.getValue());
            }
        });
        context.state().runs().observe(_ -> {
            if (followsNewest) {
                context.state()
                        .runs()
                        .newestFirst()
                        .findFirst()
                        .map(RunSummary::runId)
                        .ifPresent(shown::show);
            }
        });
        shown.summary()
                .map(run -> run.map(each -> List.of(each.runId(), each.status().isActive())))
                .subscribe(_ -> showWhatMatters());
    }

    @Override
    public String title() {
        return "Runs";
    }

    @Override
    public Ikon icon() {
        return Feather.PLAY_CIRCLE;
    }

    @Override
    public ObservableValue<Number> waiting() {
        return context.state().runs().revision().map(_ -> context.state().awaitingReview());
    }

    @Override
    public Node view() {
        Preferences preferences = context.preferences();
        Region lists = Splits.of(
                preferences,
                "runs.lists",
                Orientation.VERTICAL,
                List.of(new RunList(context, shown, this::pick), new DecisionFeed(context)),
                0.55);
        lists.setMinWidth(220);
        Region page = Splits.of(
                preferences,
                "runs.panes",
                Orientation.HORIZONTAL,
                List.of(Ui.styled(lists, "side"), middle(), side()),
                0.17,
                0.76);
        Stream.of(MouseEvent.MOUSE_PRESSED, KeyEvent.KEY_PRESSED)
                .forEach(touch -> page.addEventFilter(
                        touch, _ -> followsNewest &= shown.summary().getValue().isEmpty()));
        FxThread.run(taskBox::focus);
        return page;
    }

    @Override
    public void showing(boolean showing) {
        graph.showing(showing);
        scrubber.pause();
    }

    @Override
    public boolean holds(Place place) {
        return place instanceof Place.OfRun;
    }

    @Override
    public boolean displays(Place place) {
        return place instanceof Place.OfRun(RunId run) && shown.is(run);
    }

    @Override
    public void open(Place place) {
        if (place instanceof Place.OfRun(RunId run)) {
            pick(run);
            showWhatMatters();
        }
    }

    private void pick(RunId run) {
        followsNewest = false;
        shown.show(run);
    }

    private void followUp() {
        followsNewest = false;
        task.following().set(shown.summary().getValue());
        taskBox.focus();
    }

    private void pin() {
        context.navigator().show(this);
        new PinSheet(context, task::pin).show(taskBox::focus);
    }

    private void newTask() {
        task.following().set(Optional.empty());
        context.navigator().show(this);
        taskBox.focus();
    }

    private void inspect(AgentId agent) {
        shown.inspect(agent);
        beside.set(Beside.AGENT);
    }

    /// While a run works, its steps and its agents; when it has ended, what it came to.
    private void showWhatMatters() {
        shown.summary().getValue().ifPresent(run -> {
            boolean hasResult = run.status() == RunStatus.ANSWERED
                    || (run.status().isJudgeable() && !run.changedFiles().isEmpty());
            below.set(hasResult ? Below.CHANGE : Below.TIMELINE);
            beside.set(run.status().isActive() ? Beside.AGENT : Beside.REVIEW);
        });
    }

    private Region middle() {
        ObservableValue<Boolean> hasRun = shown.summary().map(Optional::isPresent);
        VBox lower = new VBox(
                Ui.when(hasRun, details()), Ui.when(hasRun.map(has -> !has), new Suggestions(task, taskBox::fill)));
        lower.setMinHeight(150);
        graph.setMinHeight(120);
        SplitPane split = Splits.of(
                context.preferences(),
                below.map(tab -> tab == Below.CHANGE
                        ? new Splits.Layout("runs.review", List.of(0.25))
                        : new Splits.Layout("runs.graph", List.of(0.55))),
                Orientation.VERTICAL,
                List.of(graph, lower));
        graphHidden.subscribe((_, hidden) -> split.getItems().setAll(hidden ? List.of(lower) : List.of(graph, lower)));
        VBox middle = new VBox(
                new RunHeader(shown),
                Notice.of(Tone.DANGER, shown.failure(), Ui.button("Try again", shown::loadPast)),
                split,
                taskBox);
        middle.setMinWidth(520);
        return middle;
    }

    private Node details() {
        var change = new ChangeView(context, shown, actions, draft);
        var timeline = new TimelineView(shown, this::inspect);
        Segments<Below> tabs = new Segments<>(below, List.of(Below.values()), Texts::title);
        tabs.button(Below.CHANGE)
                .textProperty()
                .bind(shown.whole().map(trace -> trace.answer().isPresent() ? "Answer" : "Change"));
        Command enlarge = context.commands()
                .add(Command.of("Hide or show the graph", Feather.MAXIMIZE_2, () -> graphHidden.set(!graphHidden.get()))
                        .on("Shortcut+Shift+G"));
        Button toggle = Ui.iconButton(enlarge);
        toggle.graphicProperty()
                .bind(graphHidden.map(hidden -> Ui.icon(hidden ? Feather.MINIMIZE_2 : Feather.MAXIMIZE_2)));
        HBox bar = Ui.row(
                8,
                tabs,
                Ui.when(below.isEqualTo(Below.TIMELINE), Ui.grow(scrubber)),
                Ui.when(below.isEqualTo(Below.CHANGE), Ui.grow(Ui.row(0, Ui.spacer(), change.tools()))),
                toggle);
        shown.replaying().subscribe((_, replaying) -> {
            if (replaying) {
                below.set(Below.TIMELINE);
                beside.set(Beside.AGENT);
            }
        });
        return Panes.switching(bar, below.map(tab -> tab == Below.TIMELINE ? timeline : change));
    }

    private Region side() {
        var inspector = new Inspector(context, shown);
        var review = new ReviewPanel(context, shown, actions, draft);
        Segments<Beside> tabs = new Segments<>(beside, List.of(Beside.values()), Texts::title);
        tabs.button(Beside.REVIEW).setId("show-review");
        Region side = Panes.switching(Ui.row(0, tabs), beside.map(tab -> tab == Beside.AGENT ? inspector : review));
        side.setMinWidth(310);
        return Ui.styled(side, "side");
    }
}
