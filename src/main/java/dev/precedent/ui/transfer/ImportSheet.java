package dev.precedent.ui.transfer;

import dev.precedent.engine.api.Transfers;
import dev.precedent.model.Words;
import dev.precedent.ui.base.Operation;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.Cards;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.OperationView;
import dev.precedent.ui.widget.PathField;
import dev.precedent.ui.widget.Rows;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// Imports rules files, decision records and JSON Lines, and says what it left out and why.
final class ImportSheet {
    private static final int MOST_FOUND = 6;

    private ImportSheet() {}

    static Sheet of(WindowContext context) {
        var path = new PathField("import-path", "A file or a folder", PathField.Kind.FILE);
        path.getChildren().add(Ui.button("Folder…", () -> path.browse(PathField.Kind.FOLDER)));
        var importing = new Operation(context.calls());
        var result = new SimpleObjectProperty<Optional<Transfers.Imported>>(Optional.empty());
        var found = new SimpleObjectProperty<List<String>>(List.of());
        context.calls()
                .call(
                        () -> context.session().settings().propose(),
                        proposal ->
                                found.set(Stream.concat(proposal.adrFolders().stream(), proposal.rulesFiles().stream())
                                        .limit(MOST_FOUND)
                                        .toList()),
                        _ -> {});

        Sheet sheet = new Sheet(
                        "Import decisions",
                        620,
                        Ui.text(
                                "A rules file such as AGENTS.md, a style guide, decision records in Markdown, a folder of them, or JSON Lines. A path may be relative to the project. Importing again adds nothing twice.",
                                Ui.MUTED),
                        path,
                        Ui.each(
                                found,
                                folder -> Cards.entry(
                                        Feather.FOLDER,
                                        folder,
                                        "Found in this project",
                                        () -> path.text().set(folder))),
                        new OperationView(importing),
                        Ui.maybe(result, ImportSheet::report))
                .dismissWith("Close");
        Button start = sheet.primary("Import", () -> {
            String typed = path.text().get();
            result.set(Optional.empty());
            importing.start(
                    "Reading",
                    progress -> context.session()
                            .transfers()
                            .importFrom(List.of(context.project().root().resolve(PathField.parse(typed))), progress),
                    imported -> result.set(Optional.of(imported)));
        });
        start.disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> path.text().get().isBlank() || importing.running().get(),
                        path.text(),
                        importing.running()));
        sheet.onClosed(importing::cancel);
        return sheet;
    }

    private static Node report(Transfers.Imported imported) {
        List<Transfers.Skipped> skipped = imported.skipped();
        String words = String.format(
                Locale.ROOT,
                "Imported %s. %,d unchanged, %,d skipped.",
                Words.count(imported.imported(), "decision"),
                imported.unchanged(),
                skipped.size());
        VBox report = Ui.column(8, new Notice(skipped.isEmpty() ? Tone.SUCCESS : Tone.WARNING, words));
        if (imported.offered() > 0) {
            report.getChildren()
                    .add(Ui.text("Waiting for you on the Review page: " + Words.count(imported.offered(), "instruction")
                            + "."));
        }
        if (!skipped.isEmpty()) {
            Rows<Transfers.Skipped> rows = new Rows<>(
                    each -> Ui.column(2, Ui.line(each.path(), Ui.MONO), Ui.text(each.reason(), Ui.MUTED)),
                    each -> each.path() + ": " + each.reason());
            rows.update(skipped);
            rows.setPrefHeight(Math.min(220, 70 * skipped.size()));
            report.getChildren().add(Ui.styled(new StackPane(Ui.named(rows, "skipped", "What was skipped")), "framed"));
        }
        return report;
    }
}
