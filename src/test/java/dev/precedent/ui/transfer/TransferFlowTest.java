package dev.precedent.ui.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.ui.AtWindow;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class TransferFlowTest extends AtWindow {
    @Test
    void anImportSaysWhatItSkippedAndAnExportReplacesNoFileUnasked() {
        app.repo.write("rules.jsonl", """
                {"question": "How are prices stored?", "chosen": "As whole cents", "golden": true}
                {"question": "And what else?"}
                """);

        window.press(KeyCode.SHORTCUT, KeyCode.I).find("#import-path");
        window.type("rules.jsonl")
                .press(KeyCode.ENTER)
                .sees("Imported 1 decision. 0 unchanged, 1 skipped.")
                .seesIn("#skipped", "chosen");
        window.press(KeyCode.ESCAPE).press(KeyCode.SHORTCUT, KeyCode.E);
        replace("#export-path", "rules.jsonl");
        window.click("Export").sees("That file exists");
        assertThat(app.repo.read("rules.jsonl")).contains("And what else?");
        window.click("Replace the file if it exists").click("Export").sees("Exported 1 decision to rules.jsonl");
        assertThat(app.repo.read("rules.jsonl")).contains("As whole cents").hasLineCount(1);

        window.command("Export decisions")
                .click("AGENTS.md")
                .click("Export")
                .sees("Exported 1 golden decision to AGENTS.md");
        assertThat(app.repo.read("AGENTS.md")).contains("As whole cents");

        window.command("Back up everything");
        replace("#backup-path", app.repo.root().resolve("all.backup").toString());
        window.click("Back up").sees("Backed up everything");
        assertThat(app.repo.exists("all.backup")).isTrue();
    }
}
