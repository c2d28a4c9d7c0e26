package dev.precedent.ui.run;

import atlantafx.base.controls.CaptionMenuItem;
import atlantafx.base.controls.ToggleSwitch;
import atlantafx.base.theme.Styles;
import dev.precedent.model.Words;
import dev.precedent.model.run.ImplementerKind;
import dev.precedent.model.run.RunSummary;
import dev.precedent.ui.base.Command;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.run.model.RunActions;
import dev.precedent.ui.run.model.TaskModel;
import dev.precedent.ui.widget.Composer;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Picker;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.HorizontalDirection;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.MenuButton;
import javafx.scene.control.OverrunStyle;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// Where a task is typed. Up brings back an earlier one.
final class TaskBox extends VBox {
    static final List<Optional<ImplementerKind>> IMPLEMENTERS =
            List.of(Optional.empty(), Optional.of(ImplementerKind.PLANNED), Optional.of(ImplementerKind.TOOLS));

    private final TaskModel model;
    private final Composer input;

    TaskBox(WindowContext context, TaskModel model, RunActions actions, Command followUp, Command pin) {
        super(8);
        this.model = model;
        input = Ui.named(new Composer(model.run()::run), "task", "Task");
        ObservableValue<Boolean> following = model.following().map(Optional::isPresent);
        ObservableValue<Boolean> fresh = following.map(is -> !is);
        input.promptTextProperty()
                .bind(following.map(is -> is
                        ? "Say what to do next with this change"
                        : "Describe a new change, or ask about the code. @ names a file"));
        input.textProperty().bindBidirectional(model.text());
        var names = new FileNames(context, input, model::pin);
        // Here, they hear a key before the field does.
        addEventFilter(KeyEvent.KEY_PRESSED, names::hear);
        input.addEventFilter(KeyEvent.KEY_PRESSED, this::browse);
        ToggleSwitch memory = Ui.named(new ToggleSwitch("Use memory"), "use-memory", "Use memory");
        memory.setLabelPosition(HorizontalDirection.RIGHT);
        memory.selectedProperty().bindBidirectional(model.useMemory());
        memory.setTooltip(Ui.tooltip(
                "Switch off to run without precedents and patterns, and see what they add. Guards still hold."));
        Region cancel =
                Ui.when(actions.cancel().obstacle().map(String::isEmpty), Ui.button("Cancel", actions.cancel()));
        var implementer =
                new Picker<>("implementer", "Implementer", model.implementer(), () -> IMPLEMENTERS, TaskBox::nameOf);
        implementer.setTooltip(
                Ui.tooltip("How the change is made: from a plan, by tool calls, or as suits the model."));
        Button pinButton = Ui.iconButton(pin);
        pinButton.setId("pin");
        ObservableValue<Boolean> mayFollow =
                fresh.flatMap(is -> followUp.obstacle().map(why -> is && why.isEmpty()));
        // A follow-up has the memory and the implementer of the run before it.
        HBox controls = Ui.row(
                4,
                Ui.when(fresh, earlierTasks()),
                pinButton,
                Ui.when(fresh, Ui.styled(implementer, Styles.FLAT)),
                Ui.when(fresh, memory),
                Ui.spacer(),
                Ui.rigid(cancel),
                Ui.when(mayFollow, Ui.rigid(Ui.button("Follow up", followUp, Styles.FLAT))),
                Ui.when(fresh, Ui.rigid(Ui.button("Run", model.run(), Styles.ACCENT))),
                Ui.when(following, Ui.rigid(Ui.button("Run follow-up", model.run(), Styles.ACCENT))));
        VBox composer = Ui.column(2, Ui.maybe(model.following(), this::followed), input, names, pins(), controls);
        following.subscribe(is -> composer.pseudoClassStateChanged(PseudoClass.getPseudoClass("following"), is));
        getChildren().addAll(Notice.of(Tone.DANGER, model.failure()), Ui.styled(composer, "composer"));
        getStyleClass().add("task-box");
        setMinHeight(USE_PREF_SIZE);
    }

    static String nameOf(Optional<ImplementerKind> implementer) {
        return implementer.map(Texts::title).orElse("Automatic");
    }

    void focus() {
        input.requestFocus();
        input.end();
    }

    void fill(String task) {
        model.following().set(Optional.empty());
        model.text().set(task);
        focus();
    }

    private Node followed(RunSummary run) {
        HBox row = Ui.row(
                6,
                Ui.icon(Feather.CORNER_DOWN_RIGHT, Ui.TONED),
                Ui.rigid(Ui.label("Following up", Ui.STRONG, Ui.TONED, Ui.SMALL)),
                Ui.grow(Ui.line(Words.shorten(run.request().task(), 200), Ui.MUTED, Ui.SMALL)),
                Ui.rigid(Ui.link("Start a new task instead", () -> {
                    model.following().set(Optional.empty());
                    focus();
                })));
        return Ui.named(Ui.styled(Tone.ACCENT.paint(row), "task-context"), "following", "The run to follow up");
    }

    private Node pins() {
        FlowPane pins = Ui.named(Ui.styled(new FlowPane(6, 4), "task-context"), "pins", "Pinned files");
        model.pinned()
                .subscribe(paths ->
                        pins.getChildren().setAll(paths.stream().map(this::pin).toList()));
        return Ui.when(model.pinned().map(paths -> !paths.isEmpty()), pins);
    }

    private Node pin(String path) {
        Button pin = Ui.button(path, Feather.X, () -> model.unpin(path), "pin");
        pin.setContentDisplay(ContentDisplay.RIGHT);
        pin.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        pin.setMaxWidth(320);
        pin.setAccessibleText("Unpin " + path);
        return pin;
    }

    private MenuButton earlierTasks() {
        MenuButton menu = Ui.styled(new MenuButton("Tasks", Ui.icon(Feather.CLOCK)), Styles.FLAT);

        Runnable list = () -> {
            menu.getItems().clear();
            addTasks(menu, "Suggested", model.suggestions().getValue());
            addTasks(menu, "Earlier", model.history().getValue());
            if (menu.getItems().isEmpty()) {
                menu.getItems().add(new CaptionMenuItem("No earlier tasks"));
            }
        };
        model.suggestions().subscribe(_ -> list.run());
        model.history().subscribe(_ -> list.run());
        return Ui.named(menu, "task-history", "Suggested and earlier tasks");
    }

    private void addTasks(MenuButton menu, String caption, List<String> tasks) {
        if (!tasks.isEmpty()) {
            menu.getItems().add(new CaptionMenuItem(caption));
            tasks.forEach(task -> menu.getItems().add(Ui.menuItem(Words.shorten(task, 80), () -> fill(task))));
        }
    }

    private void browse(KeyEvent press) {
        boolean arrow = press.getCode() == KeyCode.UP || press.getCode() == KeyCode.DOWN;
        if (arrow && model.following().get().isEmpty() && model.browse(press.getCode() == KeyCode.UP ? 1 : -1)) {
            input.end();
            press.consume();
        }
    }
}
