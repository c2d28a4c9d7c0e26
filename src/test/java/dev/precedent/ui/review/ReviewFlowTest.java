package dev.precedent.ui.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.engine.knowledge.Questions;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.mongo.Database;
import dev.precedent.mongo.MongoKnowledgeStore;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestMongo;
import dev.precedent.ui.AtWindow;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ReviewFlowTest extends AtWindow {
    @Test
    void oneKeySettlesEachKindOfItemAndUndoGoesBackThroughThem() {
        window.click("#tab-review").sees("Nothing to review");
        app.agents.edit(TestApp.ROUNDED);
        RunId run = app.run(TestApp.TASK).summary().runId();
        DecisionId cents = rule("How are prices stored?", "As whole cents");
        DecisionId utc = rule("Which time zone do logs use?", "Always UTC");
        DecisionId plural = rule("How are tables named?", "In the plural");
        DecisionId tabs = rule("What indents a Makefile?", "Tabs");
        DecisionId retries = rule("How often is a request retried?", "Three times");
        DecisionId licence = rule("Which licence applies?", "Apache 2");
        var guard = new Guard("**/*.scss", Guard.Kind.FORBIDDEN, "!important");
        decisions.promote(licence);
        ask(
                item(ReviewItem.Kind.CONTRADICTION, cents, utc),
                item(ReviewItem.Kind.TWINS, plural, tabs),
                item(ReviewItem.Kind.GUARD_OFFER, retries).about(run, guard),
                item(ReviewItem.Kind.GOLDEN_FAILING, licence),
                item(ReviewItem.Kind.GOLDEN_CANDIDATE, cents),
                item(ReviewItem.Kind.STALE_DOC, tabs),
                item(ReviewItem.Kind.SUSPECTED_REVERT).about(run, null));

        window.seesIn("#review-place", "1 of 7")
                .seesIn("#review-item", "Older", "As whole cents", "Newer", "Always UTC");
        window.type("?").sees("Keys for the review queue").type("n").press(KeyCode.ESCAPE);
        window.type("e").find("#question");
        window.type("n")
                .press(KeyCode.ESCAPE)
                .press(KeyCode.DOWN)
                .seesIn("#review-place", "2 of 7")
                .press(KeyCode.UP)
                .seesIn("#review-place", "1 of 7");

        window.type("11").seesIn("#review-item", "!important").type("y");
        stored(utc, loser -> cents.equals(loser.curation().supersededBy()));
        stored(tabs, twin -> plural.equals(twin.curation().supersededBy()));
        stored(retries, rule -> rule.golden() && guard.equals(rule.curation().guard()));

        window.type("uuu");
        stored(utc, Decision::isCurrent);
        stored(tabs, Decision::isCurrent);
        stored(retries, rule -> !rule.golden() && rule.curation().guard() == null);
        window.seesIn("#review-item", "Always UTC")
                .type("n")
                .seesIn("#review-item", "Twins")
                .type("2");
        stored(plural, twin -> tabs.equals(twin.curation().supersededBy()));
        assertThat(decisions.get(utc).isCurrent()).isTrue();

        window.seesIn("#review-item", "Guard on offer")
                .type("n")
                .seesIn("#review-item", "Apache 2")
                .type("y");
        stored(licence, rule -> !rule.golden());
        ask(item(ReviewItem.Kind.GOLDEN_CANDIDATE, utc), item(ReviewItem.Kind.STALE_DOC, retries));
        window.seesIn("#review-item", "Did this change fail?", "border-radius")
                .type("y")
                .seesIn("#review-item", "Always UTC")
                .type("y");
        window.seesIn("#review-item", "Retire this decision?").click("Retire").sees("Nothing to review");
        stored(utc, Decision::golden);
        stored(retries, rule -> rule.status() == DecisionStatus.RETIRED);
        window.click("#tab-runs").sees("Retry with this correction");
    }

    private ReviewItem item(ReviewItem.Kind kind, DecisionId... about) {
        return Questions.item(app.session().project().id(), kind, List.of(about), "", "It was noticed.", Instant.now());
    }

    /// What raises each kind is tested with the engine. Here they are only put in the queue.
    private void ask(ReviewItem... items) {
        try (Database database = TestMongo.open(app.databaseName)) {
            var store = new MongoKnowledgeStore(
                            database, app.session().project().id())
                    .stores()
                    .reviews();
            Stream.of(items).forEach(item -> store.save(List.of(item)));
        }
    }
}
