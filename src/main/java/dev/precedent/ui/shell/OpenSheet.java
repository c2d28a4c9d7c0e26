package dev.precedent.ui.shell;

import dev.precedent.ui.base.Tone;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.PathField;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/// Asks for a repository to open.
final class OpenSheet {
    private OpenSheet() {}

    static void show(WindowServices shared, Opener opener) {
        var folder = new PathField("project-folder", "A folder in a git repository", PathField.Kind.FOLDER);
        var failure = new SimpleStringProperty("");
        Sheet sheet = new Sheet(
                        "Open a project",
                        560,
                        folder,
                        Notice.of(Tone.DANGER, failure),
                        recent(shared, opener, failure::set))
                .dismissWith("Cancel");
        Button open = sheet.primary("Open", () -> {
            String typed = folder.text().get();
            opener.open(() -> PathField.parse(typed), failure::set);
        });
        open.disableProperty().bind(folder.text().map(String::isBlank));
        shared.dialogs().show(sheet);
    }

    static Node recent(WindowServices shared, Opener opener, Consumer<String> failed) {
        List<Button> projects = shared.recent().folders().stream()
                .map(folder -> {
                    String name = RecentProjects.nameOf(folder);
                    Label path = Ui.line(folder, Ui.MUTED, Ui.SMALL);
                    path.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
                    HBox row = Ui.row(10, Ui.icon(Feather.FOLDER), Ui.label(name, Ui.STRONG), path);
                    return Ui.clickable(row, "Open " + name, () -> opener.open(() -> Path.of(folder), failed));
                })
                .toList();
        return Ui.section("Recent projects", projects);
    }
}
