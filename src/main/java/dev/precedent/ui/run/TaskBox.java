package dev.precedent.ui.run;

import atlantafx.base.controls.CaptionMenuItem;
import atlantafx.base.controls.ToggleSwitch;
import atlantafx.base.theme.Styles;
import dev.precedent.model.Words;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.run.model.RunActions;
import dev.precedent.ui.run.model.TaskModel;
import dev.precedent.ui.widget.Composer;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import javafx.geometry.HorizontalDirection;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// Where a task is typed. Up brings back an earlier one.
final class TaskBox extends VBox {
    private final TaskModel model;
    private final Composer input;

    TaskBox(TaskModel model, RunActions actions) {
        super(8);
        this.model = model;
        input = Ui.named(new Composer(model.run()::run), "task", "Task");
        input.setPromptText("Describe a change, or ask about the code");
        input.textProperty().bindBidirectional(model.text());
        input.addEventFilter(KeyEvent.KEY_PRESSED, this::browse);
        ToggleSwitch memory = Ui.named(new ToggleSwitch("Use memory"), "use-memory", "Use memory");
        memory.setLabelPosition(HorizontalDirection.RIGHT);
        memory.selectedProperty().bindBidirectional(model.useMemory());
        memory.setTooltip(
                Ui.tooltip("Switch off to run without precedents, patterns and guards, and see what they add."));
        Region cancel =
                Ui.when(actions.cancel().obstacle().map(String::isEmpty), Ui.button("Cancel", actions.cancel()));
        HBox controls =
                Ui.row(8, earlierTasks(), memory, Ui.spacer(), cancel, Ui.button("Run", model.run(), Styles.ACCENT));
        getChildren()
                .addAll(Notice.of(Tone.DANGER, model.failure()), Ui.styled(Ui.column(2, input, controls), "composer"));
        getStyleClass().add("task-box");
        setMinHeight(USE_PREF_SIZE);
    }

    void focus() {
        input.requestFocus();
        input.end();
    }

    void fill(String task) {
        model.text().set(task);
        focus();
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
        if (arrow && model.browse(press.getCode() == KeyCode.UP ? 1 : -1)) {
            input.end();
            press.consume();
        }
    }
}
