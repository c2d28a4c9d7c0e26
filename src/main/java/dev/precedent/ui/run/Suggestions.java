package dev.precedent.ui.run;

import dev.precedent.ui.run.model.TaskModel;
import dev.precedent.ui.widget.EmptyState;
import dev.precedent.ui.widget.Ui;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// What stands below the graph before the first run: the tasks that the project suggests.
final class Suggestions extends StackPane {
    Suggestions(TaskModel model, Consumer<String> choose) {
        VBox tasks = Ui.each(
                model.suggestions(),
                task -> Ui.clickable(
                        Ui.row(10, Ui.grow(Ui.text(task)), Ui.icon(Feather.CORNER_DOWN_LEFT)),
                        "Suggested task: " + task,
                        () -> choose.accept(task)));
        Node none = new EmptyState(Feather.EDIT_3, "Start with a small task", "Say what to change, and where.");
        getChildren()
                .addAll(
                        Ui.when(
                                tasks.visibleProperty(),
                                Ui.scroll(Ui.styled(Ui.section("Try one of these", tasks), "panel-body"))),
                        Ui.when(tasks.visibleProperty().not(), none));
        setId("suggestions");
        Ui.grow(this);
    }
}
