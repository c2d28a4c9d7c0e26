package dev.precedent.ui.agents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.engine.api.Decisions;
import dev.precedent.model.Progress;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.testing.ScriptedAgents;
import dev.precedent.testing.TestApp;
import dev.precedent.ui.AtWindow;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class AgentsFlowTest extends AtWindow {
    private static final String CARD = "#agent-theme-system-agent";

    @Test
    void cardsAndChartsFollowRunsAndVerdictsAndRequiredDocsCanBeEdited() {
        window.click("#tab-agents")
                .sees("No run has been checked")
                .seesIn(CARD, "No verdicts yet", "docs/design.md", "Found");

        app.agents.edit(TestApp.ROUNDED, TestApp.ROUNDED);
        RunId first = app.run(TestApp.TASK).summary().runId();
        app.run(TestApp.TASK);
        window.seesIn("#progress", "100%", "2 of 2 runs").seesIn(CARD, "2 of 2");
        app.session().verdicts().give(Subject.of(first), Judge.PERSON, Result.FAILURE, null);
        window.seesIn("#progress", "50%", "1 of 2 runs")
                .seesIn(CARD, "50% · 1 of 2")
                .find(CARD + " .trend .miss");

        app.repo.write("docs/design.md", "# Design\n\nCorners are square.\n");
        window.click("#edit-docs-theme-system-agent")
                .click("#required-docs")
                .press(KeyCode.SHIFT, KeyCode.ENTER)
                .type("docs/absent.md")
                .click("Save");
        window.seesIn(CARD, "docs/absent.md", "Missing", "Changed");
        assertThat(app.repo.read("precedent.yaml")).contains("docs/design.md", "docs/absent.md");
        window.click("Undo").seesNo("docs/absent.md");

        window.click("Show the decisions of Theme system")
                .seesIn("#filter-agent", "Theme system")
                .seesIn("#decisions", ScriptedAgents.ADVICE);
    }

    @Test
    void aPatternShowsOnItsAgentsCardAndAsAMatchInALaterRun() {
        var rule = new Statement("How are corners rounded?", "Corners always use $radius", "");
        app.session().decisions().record(Decisions.NewDecision.byPerson(rule));
        app.agents.edit(TestApp.ROUNDED, TestApp.ROUNDED, TestApp.ROUNDED, TestApp.ROUNDED);
        for (String task : List.of(TestApp.TASK, "Round off the button", "Round the corners of the button")) {
            app.session()
                    .verdicts()
                    .give(Subject.of(app.run(task).summary().runId()), Judge.PERSON, Result.SUCCESS, null);
        }
        app.session().chores().catchUp(Progress.SILENT);

        window.click("#tab-agents").seesIn(CARD, "Shared tokens");

        window.click("#tab-runs").runTask(TestApp.TASK).seesIn("#run-status", "Verified");
        window.click("#node-implement").seesIn("#inspector", "Shared tokens", rule.chosen(), "Follow", "%");
    }
}
