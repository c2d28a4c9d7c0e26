package dev.precedent.ui.rules;

import static dev.precedent.testing.TestApp.BUTTON;
import static dev.precedent.testing.TestApp.ROUNDED;
import static dev.precedent.testing.TestApp.TASK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.precedent.engine.api.Checker;
import dev.precedent.engine.api.Decisions;
import dev.precedent.model.diff.LineSelection;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.ui.AtWindow;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class RulesPageTest extends AtWindow {
    @Test
    void aRuleIsWrittenWithItsGuardAndAFileShowsWhichAreItsOwn() {
        decisions.record(
                Decisions.NewDecision.rule("Requests time out", false, Scope.of(List.of("src/api/**")), Samples.NONE));
        window.click("#tab-rules").seesIn("#rules", "Advice", "Requests time out", "For src/api/**");

        window.click("Write a rule")
                .click("#rule-words")
                .type("No pixels")
                .click("#scope")
                .type("*.scss");
        window.click("#rule-bad")
                .type("top: 8px;")
                .seesIn("#guard-preview", "$NUMBERpx")
                .click("Teach it");
        window.seesIn("#rules", "On trial", "Caught 0 times").seesIn("#decision", "No pixels");
        window.click("#rules").click("Promote").seesIn("#rules", "Binding");

        window.click("#rule-path").type("button.s").click(BUTTON).sees("1 rule");
        assertThat(window.text("#rules")).containsSubsequence("No pixels", "Requests time out", "src/api/**", BUTTON);
    }

    @Test
    void importedRulesAreFilteredByTheirFileAndAcceptedTogether() {
        rule("How long?", "Keep it short");
        app.repo.write("AGENTS.md", "- Never use tabs.\n- Always write tests first.\n");
        window.command("Import")
                .click("#import-path")
                .type(app.repo.root().resolve("AGENTS.md").toString())
                .press(KeyCode.ENTER);
        await().until(() -> app.session().reviews().open().size() == 2);
        window.press(KeyCode.ESCAPE).click("#tab-rules").seesIn("#rules", "Offered", "Never use tabs", "Keep it short");

        choose("#rule-source", "AGENTS.md");
        window.seesNo("Keep it short").click("Accept all").seesNo("Offered");
        assertThat(app.session().rules().about("", List.of())).hasSize(3);
    }

    @Test
    void catchesAndRepeatsAreCountedForTheRuleAndByClient() {
        String square = ROUNDED.replace("$radius", "4px");
        app.agents.edit(square, square, square);
        for (int time = 0; time < 2; time++) {
            app.session()
                    .verdicts()
                    .correct(
                            Subject.of(app.run(TASK).summary().runId()),
                            new Note("Never a pixel value", false, Scope.NONE, new Note.Line(BUTTON, 3)));
        }
        app.repo.write(BUTTON, square);
        app.session().checker().check(LineSelection.WORKING_TREE, Checker.Mode.REPORT);

        window.click("#tab-rules").seesIn("#rules", "Caught 2 times", "repeated 1 time");
        window.click("#tab-agents")
                .seesIn(
                        "#progress",
                        "2\nMistakes caught before review",
                        "1\nCorrections that had to be repeated",
                        "0 of 2 runs");
        window.seesIn("#by-client", "Commits and checks\n1\n0", "Precedent's runs\n1\n1");
    }
}
