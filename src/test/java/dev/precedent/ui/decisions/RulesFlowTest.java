package dev.precedent.ui.decisions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.precedent.model.DecisionId;
import dev.precedent.model.Progress;
import dev.precedent.testing.TestApp;
import dev.precedent.ui.AtWindow;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class RulesFlowTest extends AtWindow {
    @Test
    void aCorrectionSaysItsScopeAndCanBeMadeJustForThisOnce() {
        app.agents.edit(TestApp.ROUNDED);
        window.runTask(TestApp.TASK).click("#run-failed").sees("Just this once");

        window.click("#run-note")
                .type("Use the soft radius")
                .press(KeyCode.ENTER)
                .sees("For *.{css,scss,sass,less}");
        window.click("#run-once").click("Add as a further correction").sees("Just for the retry: Use the soft radius");

        assertThat(app.session().rules().about("", List.of())).isEmpty();
    }

    @Test
    void aScopeIsEditedWithItsReachInViewAndAFileShowsItsRules() {
        DecisionId rule = rule("Which unit?", "Always rem");
        window.click("#tab-decisions")
                .seesIn("#decisions", "Always rem")
                .click("#decision-search")
                .press(KeyCode.ENTER)
                .seesIn("#decision", "Always rem", "History")
                .type("c");

        window.click("#scope")
                .type("styles/card.scss")
                .seesIn("#scope-reach", "1 file")
                .click("Save the scope");

        stored(rule, scoped -> scoped.scope().globs().equals(List.of(TestApp.CARD)));
        window.command("Try recall").click("#recall-files").type(TestApp.CARD).press(KeyCode.ENTER);
        window.seesIn("#brief", "Always rem", "is in its scope");
    }

    @Test
    void aFilesInstructionsAreAcceptedWithOneKeyAndUndoneWithAnother() {
        app.repo.write("AGENTS.md", "- Keep lines short\n- Quote all fonts\n- Hash passwords\n");
        app.session().transfers().importFrom(List.of(app.repo.root().resolve("AGENTS.md")), Progress.SILENT);

        window.click("#tab-review")
                .seesIn("#review-item", "Accept all 3 from this file", "For every file")
                .type("a");

        await().atMost(TestApp.PATIENCE)
                .until(() -> app.session().rules().about("", List.of()).size() == 3);
        window.sees("Nothing to review").type("u").sees("Accept all 3 from this file");
        assertThat(app.session().rules().about("", List.of())).isEmpty();
    }
}
