package dev.precedent.ui.decisions;

import static dev.precedent.testing.TestApp.ROUNDED;
import static dev.precedent.testing.TestApp.TASK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.engine.api.Decisions;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.ui.AtWindow;
import dev.precedent.ui.TestWindow;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.Test;

class DecisionsFlowTest extends AtWindow {
    @Test
    void decisionsAreFoundAndCuratedSinglyOrTogetherAndEachChangeCanBeUndone() {
        window.click("#tab-decisions").sees("No decisions yet");
        DecisionId cents = rule("How are prices stored?", "As whole cents");
        DecisionId utc = rule("Which time zone is stored?", "Always UTC");
        DecisionId plural = rule("How are tables named?", "In the plural");
        window.seesIn("#happenings", "Added", "In the plural").seesIn("#decision-count", "3 decisions");
        showsRows("In the plural", "Always UTC", "As whole cents");
        clickHeader("Decision").seesIn("#sort", "A to Z");
        showsRows("Always UTC", "As whole cents", "In the plural");
        clickHeader("Decision").seesIn("#sort", "Z to A");
        showsRows("In the plural", "As whole cents", "Always UTC");
        clickHeader("Decision").seesIn("#sort", "A to Z");
        choose("#sort", "Oldest first");
        showsRows("As whole cents", "Always UTC", "In the plural");
        choose("#sort", "A to Z");
        showsRows("Always UTC", "As whole cents", "In the plural");

        search("PRICES whole", "As whole cents");
        window.type("g").seesIn("#decisions", "Golden");
        window.click("Recall").type("add ").seesIn("#recall-text", "add").click("Details");
        window.click("#decision-search").press(KeyCode.ESCAPE).click("#filter-golden");
        showsRows("As whole cents");
        window.click("#filter-golden").type("w").seesIn("#decision", "1 of 1", "What was learned");
        window.type("u").seesNo("What was learned").type("w").seesIn("#decision", "1 of 1");
        choose("#filter-outcome", "No verdict");
        showsRows("Always UTC", "In the plural");
        choose("#filter-outcome", "Any outcome");

        search("prices", "As whole cents");
        window.type("m").find("#winners");
        window.type("utc")
                .seesNo("In the plural")
                .seesIn("#winners", "Always UTC")
                .press(KeyCode.ENTER)
                .sees("Merged 1 decision");
        stored(utc, kept -> kept.golden() && kept.evidence().successes() == 1);
        window.seesIn("#decision", "Superseded by", "Merged into another").type("u");
        stored(utc, kept -> !kept.golden() && kept.evidence().successes() == 0);
        stored(cents, back -> back.isCurrent() && back.golden());

        window.click("#decision-search")
                .press(KeyCode.ESCAPE)
                .seesIn("#decisions", "In the plural")
                .click("#tick-all")
                .sees("3 decisions selected");
        window.type("r")
                .click("API")
                .sees("Re-routed 3 decisions to API")
                .command("Widen to all projects")
                .sees("Widened 3 decisions");
        stored(
                plural,
                moved -> moved.agent().value().equals("api-agent")
                        && moved.placement().allProjects());
        window.click("Delete").sees("Deleted 3 decisions", "No decision matches");
        choose("#filter-status", "Retired");
        window.seesIn("#decisions", "Always UTC", "Retired")
                .click("Restore")
                .sees("Restored 3 decisions")
                .click("Clear");
        choose("#filter-status", "Current");

        search("tables", "In the plural");
        window.type("s")
                .click("Write a new decision…")
                .click("#chosen")
                .type("In the singular")
                .press(KeyCode.ENTER);
        stored(plural, old -> old.status() == DecisionStatus.SUPERSEDED);
        window.seesIn("#decision", "In the singular", "Replaces", "In the plural");
    }

    @Test
    void twoPeopleEditingLoseNothingAndAGuardIsTriedOnTheRunThatFollowedTheDecision() {
        window.press(KeyCode.SHORTCUT, KeyCode.D).find("#question");
        window.type("How does a button get rounded corners?")
                .press(KeyCode.ENTER)
                .sees("needs both a question and what was chosen");
        window.click("#chosen")
                .type("Use $radius")
                .press(KeyCode.ENTER)
                .seesIn("#decision", "Use $radius", "Recorded by a person");
        DecisionId id = decisions.list(Decisions.Filter.ALL, 0, 1).getFirst().decisionId();

        window.click("Edit");
        replace("#chosen", "Use border-radius: $radius");
        decisions.edit(id, new Decisions.Edit(null, "Use the radius token", "One place to change", null));
        window.click("Save")
                .seesIn(".modal", "Somebody else changed", "Use the radius token")
                .click("Save");
        window.seesIn("#decision", "Use border-radius: $radius", "One place to change", "Before: ");

        app.agents.edit(ROUNDED);
        app.run(TASK);
        window.seesIn("#decision", "Cited by later runs", TASK);
        window.command("Edit the guard").find("#guard-pattern");
        window.type("border-(")
                .seesIn(".modal", "border-radius: $radius")
                .seesNo("Type a regular")
                .click("Promote and save the guard")
                .find(".modal .notice.tone-danger");
        assertThat(decisions.get(id).golden()).isFalse();
        window.click("#guard-pattern").press(KeyCode.END).type("radius)").sees("1 violation", "styles/button.scss:3");
        window.click("Required")
                .sees("This change would pass")
                .click("Promote and save the guard")
                .seesIn("#decision", "must match", "border-(radius)");
        stored(id, Decision::golden);

        window.command("Try recall")
                .click("#recall-text")
                .type("Give the card rounded corners")
                .press(KeyCode.ENTER);
        window.seesIn("#brief", "Follow", "Use border-radius: $radius", "docs/design.md");
        window.click("Details").click("Run: " + TASK).seesIn("#run-status", "Verified");
    }

    /// A header ignores the headless robot's clicks, though it takes the same robot's on a display.
    private TestWindow clickHeader(String title) {
        Node header = window.find(title);
        return TestWindow.onFx(() -> {
            Stream.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)
                    .forEach(type -> header.fireEvent(new MouseEvent(
                            type,
                            0,
                            0,
                            0,
                            0,
                            MouseButton.PRIMARY,
                            1,
                            false,
                            false,
                            false,
                            false,
                            false,
                            false,
                            false,
                            false,
                            false,
                            true,
                            null)));
            return window;
        });
    }

    private void search(String words, String found) {
        replace("#decision-search", words);
        showsRows(found);
        window.press(KeyCode.ENTER).seesIn("#decision", found);
    }

    private void showsRows(String... expected) {
        var table = (DecisionTable) window.find("#decisions");
        window.until(
                "the rows " + List.of(expected),
                () -> Optional.of(table.getItems().stream()
                                .map(decision -> decision.statement().chosen())
                                .toList())
                        .filter(List.of(expected)::equals));
    }
}
