package dev.precedent.ui.transfer;

import dev.precedent.engine.api.Backups;
import dev.precedent.ui.base.Calls;
import dev.precedent.ui.base.Operation;
import dev.precedent.ui.base.Toasts;
import dev.precedent.ui.widget.OperationView;
import dev.precedent.ui.widget.PathField;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import javafx.scene.control.CheckBox;

/// Asks for a place, and writes a backup there.
public final class BackupSheet {
    private BackupSheet() {}

    public static Sheet of(Backups backups, Calls calls, Toasts toasts) {
        Path user = Path.of(System.getProperty("user.home"));
        var path = new PathField("backup-path", "Where to write", PathField.Kind.NEW_FILE);
        path.text()
                .set(user.resolve("precedent-" + LocalDate.now(ZoneId.systemDefault()) + ".backup")
                        .toString());
        var replace = new CheckBox("Replace the file if it exists");
        var writing = new Operation(calls);

        Sheet sheet = new Sheet(
                        "Back up everything",
                        620,
                        Ui.text("All projects' knowledge and runs, as one file for `precedent restore`.", Ui.MUTED),
                        path,
                        replace,
                        new OperationView(writing))
                .dismissWith("Cancel");
        sheet.primary("Back up", () -> {
                    String typed = path.text().get();
                    boolean replacing = replace.isSelected();
                    writing.start(
                            "Writing the backup",
                            progress -> backups.backUp(user.resolve(PathField.parse(typed)), replacing, progress),
                            saved -> {
                                sheet.close();
                                toasts.done("Backed up everything to " + saved.path());
                            });
                })
                .disableProperty()
                .bind(writing.running());
        sheet.onClosed(writing::cancel);
        return sheet;
    }
}
