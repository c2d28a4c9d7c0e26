package dev.precedent.ui.run;

import static dev.precedent.testing.TestApp.BUTTON;
import static dev.precedent.testing.TestApp.CARD;
import static dev.precedent.testing.TestApp.ORIGINAL;
import static dev.precedent.testing.TestApp.ROUNDED;
import static dev.precedent.testing.TestApp.TASK;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Runs;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.run.TouchUp;
import dev.precedent.testing.TestApp;
import dev.precedent.ui.AtWindow;
import dev.precedent.ui.TestWindow;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ReviewingFlowTest extends AtWindow {
    private static final String SQUARE = ROUNDED.replace("$radius", "4px");
    private static final String PIXELS = "added: border-radius: 4px;";

    @Test
    void commentsBecomeARuleAndSteeringAndTheRetryHearsBoth() {
        app.agents.edit(SQUARE, ROUNDED);
        window.runTask(TASK).seesIn("#run-status", "Verified");

        window.click(PIXELS).click("Comment").click("#comment").type("Never a pixel value");
        window.seesIn("#guard-preview", "$NUMBERpx", "It would flag").seesIn("#scope-reach", "files");
        window.click("This file").seesIn("#scope-reach", "1 file").click("Add the comment");
        window.seesIn("#diff", "A rule", "Never a pixel value")
                .click(PIXELS)
                .press(KeyCode.SHIFT, KeyCode.UP)
                .type("c");
        window.sees("button.scss:2–3")
                .click("#comment")
                .type("Keep these together")
                .click("Just this once")
                .sees("teaches nothing")
                .click("Add the comment");
        window.seesIn("#comments", "Never a pixel value", "Keep these together").click("Send and retry");

        window.seesIn("#diff", "$radius")
                .seesIn("#runs", "Marked Failed", "Retry")
                .seesNo("not sent yet");
        assertThat(app.editRequests().getLast().lastMessage()).contains("Never a pixel value", "Keep these together");
        assertThat(app.session().rules().about("", List.of()))
                .singleElement()
                .matches(rule -> rule.item().scope().toString().equals("/" + BUTTON));
    }

    @Test
    void aLineIsMendedByHandCheckedWithNoModelAndOfferedAsARule() {
        app.agents.edit(SQUARE);
        window.runTask(TASK).seesIn("#run-status", "Verified");
        int calls = app.ollama.chats().size();

        window.click(PIXELS).type("e");
        replace("#mend", "  border-radius: $radius;");
        window.click("Save and check")
                .seesIn("#run-task", "Mend " + BUTTON)
                .seesIn("#run-status", "Verified")
                .seesIn("#review", "Passed");
        window.click("Apply").sees("Applied to your checkout");

        assertThat(app.repo.read(BUTTON)).isEqualTo(ROUNDED);
        assertThat(app.ollama.chats()).hasSize(calls);
        window.click("#tab-review").sees("border-radius: 4px;", "You rewrote this line");

        window.type("y").sees("Nothing to review").click("#tab-runs").click("Dismiss");
        window.press(KeyCode.SHORTCUT, KeyCode.Z).sees("Undoing this: ");
    }

    @Test
    void aFileIsMendedInThePersonsEditorAndItsGuardHitGoes() {
        decisions.record(Decisions.NewDecision.rule(
                "No pixels",
                false,
                Scope.of(List.of("*.scss")),
                new Samples(List.of("top: 1px;"), List.of("top: $a;"))));
        app.agents.edit(SQUARE, SQUARE);
        window.runTask(TASK)
                .seesIn("#diff", "Guard on trial", "No pixels")
                .seesIn("#review", "Verified", "A guard on trial flags");
        assertThat(window.text("#review")).containsOnlyOnce("A guard on trial flags");

        window.click(PIXELS).type("o").click("Save and check").sees("Nothing has changed yet");
        replace("#editor-command", "sed -i.old s/4px/$radius/");
        Path copy = Path.of(window.text(".code-block").strip());
        window.click("Open");
        await().untilAsserted(() -> assertThat(copy).hasContent(ROUNDED));
        window.click("Save and check").seesIn("#diff", "$radius").seesNo("Guard on trial");
    }

    @Test
    void someFilesAreCheckedAndAppliedAndThatIsUndone() {
        String card = app.repo.read(CARD);
        app.agents.edit(ROUNDED);
        RunId first = app.run(TASK).summary().runId();
        Runs runs = app.session().runs();
        runs.await(
                runs.touchUp(first, new TouchUp.Rewrite(CARD, card, card + "// More\n"))
                        .runId(),
                TestApp.PATIENCE);

        window.seesIn("#diff-files", "button.scss", "card.scss")
                .seesIn("#run-status", "Verified")
                .click("Apply " + CARD)
                .click("Apply the ticked files");
        window.seesIn("#run-task", "Leave out " + CARD).sees("Applied to your checkout");
        assertThat(List.of(app.repo.read(BUTTON), app.repo.read(CARD))).containsExactly(ROUNDED, card);

        window.click("Undo").seesNo("Applied to your checkout");
        assertThat(app.repo.read(BUTTON)).isEqualTo(ORIGINAL);
    }

    @Test
    void unchangedLinesOpenAndKeysGoFromChangeToChange() {
        String above = IntStream.range(0, 9).mapToObj("// Line %d\n"::formatted).collect(joining());
        app.repo.write(BUTTON, above + ORIGINAL).commit("Explain");
        app.agents.edit(above + ROUNDED);
        window.runTask(TASK).seesIn("#run-status", "Verified").seesNo("// Line 0");

        window.click(".diff-gap")
                .seesIn("#diff", "// Line 0")
                .type("j")
                .type("c")
                .sees("Comment on button.scss:12");
    }

    @Test
    void aRetryHearsTheCommentsFromBeforeAMendAndTheMendItself() {
        app.agents.edit(SQUARE, ROUNDED);
        window.runTask(TASK).seesIn("#run-status", "Verified").click(PIXELS).type("c");
        window.click("#comment")
                .type("Keep it plain")
                .click("Just this once")
                .click("Add the comment")
                .click(PIXELS)
                .type("e");
        replace("#mend", "  border-radius: $radius-lg;");
        window.click("Save and check")
                .seesIn("#run-task", "Mend")
                .seesIn("#run-status", "Verified")
                .click("Send and retry");

        window.seesIn("#runs", "Retry").seesIn("#run-task", TASK).seesIn("#run-status", "Verified");
        assertThat(app.editRequests().getLast().lastMessage())
                .contains("Keep it plain", "write `border-radius: $radius-lg;`");
        window.click("#tab-agents").seesIn("#progress", "0 of 1 run");
    }

    @Test
    void anEditThatNoLongerFitsStaysInItsSheetAndADiscardedRunIsNotFollowedUp() {
        app.agents.edit(SQUARE);
        window.runTask(TASK)
                .seesIn("#run-status", "Verified")
                .click(PIXELS)
                .type("e")
                .click("#mend")
                .type(" // Mine");
        app.repo.write(BUTTON, "// Meanwhile\n" + ORIGINAL);

        window.click("Save and check").sees("button.scss").find(".notice");
        window.click("Cancel").sees("Following up").click("Discard").seesNo("Following up");
        assertThat(app.session().runs().list(0, 5)).hasSize(1);
    }

    @Test
    void anAtSignCompletesAndPinsAFile() {
        window.click("#task")
                .type("Round @butt")
                .seesIn("#file-names", BUTTON)
                .press(KeyCode.ENTER)
                .seesIn("#pins", BUTTON);

        String typed = TestWindow.onFx(((TextArea) window.find("#task"))::getText);
        assertThat(typed).isEqualTo("Round " + BUTTON + " ");
        assertThat(app.session().runs().list(0, 1)).isEmpty();
    }
}
