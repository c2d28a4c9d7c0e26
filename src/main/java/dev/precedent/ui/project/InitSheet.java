package dev.precedent.ui.project;

import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.api.Transfers;
import dev.precedent.model.Progress;
import dev.precedent.model.Words;
import dev.precedent.ui.base.Operation;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.OperationView;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;

/// Shows the `precedent.yaml` that `init` proposes, and offers to import the decision records that it found.
final class InitSheet {
    private final WindowContext context;
    private final ProjectSettings.Proposal proposal;
    private final List<CheckBox> folders;

    private InitSheet(WindowContext context, ProjectSettings.Proposal proposal) {
        this.context = context;
        this.proposal = proposal;
        folders = proposal.adrFolders().stream().map(CheckBox::new).toList();
        folders.forEach(box -> {
            box.setMnemonicParsing(false);
            box.setSelected(true);
        });
    }

    static void open(WindowContext context, Runnable whenWritten) {
        context.calls()
                .call(
                        context.session().settings()::propose,
                        proposal -> new InitSheet(context, proposal).show(whenWritten));
    }

    private void show(Runnable whenWritten) {
        VBox body = Ui.column(14);
        if (proposal.exists()) {
            body.getChildren()
                    .add(new Notice(Tone.NEUTRAL, "This project has a precedent.yaml already. It stays as it is."));
        } else {
            body.getChildren()
                    .addAll(
                            Ui.text(
                                    "This precedent.yaml names the checks that verify a change, and the docs that each agent must read."),
                            Ui.code(proposal.yaml()));
        }
        if (!proposal.rulesFiles().isEmpty()) {
            body.getChildren()
                    .add(Ui.section("Rules files that apply", Ui.text(String.join(", ", proposal.rulesFiles()))));
        }
        body.getChildren().add(Ui.section("Import decision records from", folders));
        var operation = new Operation(context.calls());
        Sheet sheet = new Sheet("Set up " + context.project().name(), 620, body, new OperationView(operation))
                .dismissWith("Not now");
        sheet.onClosed(operation::cancel);
        Button go = sheet.primary(proposal.exists() ? "Import" : "Write precedent.yaml", () -> {
            List<Path> chosen = folders.stream()
                    .filter(CheckBox::isSelected)
                    .map(box -> context.project().root().resolve(box.getText()))
                    .toList();
            operation.start("Setting up", progress -> carryOut(chosen, progress), done -> {
                sheet.close();
                context.toasts().done(done);
                whenWritten.run();
            });
        });
        go.disableProperty()
                .bind(operation.running().map(running -> running || (proposal.exists() && folders.isEmpty())));
        context.dialogs().show(sheet);
    }

    private String carryOut(List<Path> adrFolders, Progress progress) {
        String written =
                context.session().settings().write(proposal) ? "Wrote precedent.yaml." : "Kept precedent.yaml.";
        if (adrFolders.isEmpty()) {
            return written;
        }
        Transfers.Imported imported = context.session().transfers().importFrom(adrFolders, progress);
        String skipped = imported.skipped().isEmpty()
                ? ""
                : ", and skipped " + Words.count(imported.skipped().size(), "file");
        return written + " Imported " + Words.count(imported.imported(), "decision") + skipped + ".";
    }
}
