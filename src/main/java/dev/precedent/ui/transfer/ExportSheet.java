package dev.precedent.ui.transfer;

import static java.util.Objects.requireNonNull;

import dev.precedent.model.Words;
import dev.precedent.ui.base.Operation;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.OperationView;
import dev.precedent.ui.widget.PathField;
import dev.precedent.ui.widget.Segments;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;

/// Asks for a format and a place, and writes the decisions there.
final class ExportSheet {
    private ExportSheet() {}

    static Sheet of(WindowContext context) {
        var format = new SimpleObjectProperty<>(Export.JSON_LINES);
        Map<Export, PathField> paths = new EnumMap<>(Export.class);
        for (Export each : Export.values()) {
            var path = new PathField(
                    "export-path",
                    "Where to write",
                    each == Export.MADR ? PathField.Kind.FOLDER : PathField.Kind.NEW_FILE);
            path.text().set(each.usualPath);
            paths.put(each, path);
        }
        Label explanation = Ui.text("", Ui.MUTED);
        explanation.textProperty().bind(format.map(chosen -> chosen.explanation));
        var replace = new CheckBox("Replace the file if it exists");
        var exporting = new Operation(context.calls());

        Sheet sheet = new Sheet(
                        "Export decisions",
                        620,
                        new Segments<>(format, List.of(Export.values()), each -> each.title),
                        explanation,
                        Ui.section(
                                "Where, relative to the project",
                                Ui.one(format, chosen -> requireNonNull(paths.get(chosen)))),
                        Ui.when(format.isEqualTo(Export.JSON_LINES), replace),
                        new OperationView(exporting))
                .dismissWith("Cancel");
        sheet.primary("Export", () -> {
                    Export chosen = format.get();
                    String text = requireNonNull(paths.get(chosen)).text().get();
                    String typed = text.isBlank() ? chosen.usualPath : text.strip();
                    boolean replacing = replace.isSelected();
                    exporting.start(
                            "Writing",
                            _ -> chosen.write(
                                    context.session().transfers(),
                                    context.project().root().resolve(PathField.parse(typed)),
                                    replacing),
                            count -> {
                                sheet.close();
                                context.toasts()
                                        .done("Exported "
                                                + Words.count(
                                                        count,
                                                        chosen == Export.JSON_LINES ? "decision" : "golden decision")
                                                + " to " + typed);
                            });
                })
                .disableProperty()
                .bind(exporting.running());
        sheet.onClosed(exporting::cancel);
        return sheet;
    }
}
