package dev.precedent.ui.run;

import static dev.precedent.testing.TestApp.BUTTON;
import static dev.precedent.testing.TestApp.ORIGINAL;
import static dev.precedent.testing.TestApp.ROUNDED;
import static dev.precedent.testing.TestApp.TASK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.run.ImplementerKind;
import dev.precedent.model.run.RunSummary;
import dev.precedent.ui.AtWindow;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class SteeringFlowTest extends AtWindow {
    @Test
    void aPinnedTaskIsFollowedUpAppliedAndUndone() {
        String rounder = ROUNDED.replace("$radius", "$radius-lg");
        app.agents.edit(ROUNDED, rounder);
        window.command("Pin a file").click("#pin-path").type("../x").press(KeyCode.ENTER);
        window.sees("outside the repository");
        replace("#pin-path", "sty butt");
        window.seesNo("styles/card.scss").seesIn("#pin-offers", BUTTON);
        window.press(KeyCode.ENTER).seesIn("#pins", BUTTON);
        choose("#implementer", "Planned");
        window.runTask(TASK).seesIn("#run-status", "Verified").sees("1 pinned file");

        window.seesIn("#following", TASK);
        window.click("#task").type(TASK).click("Run follow-up").sees("follow-up ·", "$radius-lg");
        window.click("Apply").sees("Applied to your checkout");
        assertThat(app.repo.read(BUTTON)).isEqualTo(rounder);

        window.click("Undo").seesNo("Applied to your checkout").find("Apply");
        assertThat(app.repo.read(BUTTON)).isEqualTo(ORIGINAL);
        List<RunSummary> runs = app.session().runs().list(0, 5);
        assertThat(runs.getFirst().request().followUpOf())
                .isEqualTo(runs.getLast().runId());
        assertThat(runs.getLast().request().files()).containsExactly(BUTTON);
        assertThat(runs).allMatch(run -> run.request().implementer() == ImplementerKind.PLANNED);
    }
}
