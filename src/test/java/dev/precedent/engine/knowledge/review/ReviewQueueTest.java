package dev.precedent.engine.knowledge.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.knowledge.ActedRun;
import dev.precedent.engine.knowledge.AtDesk;
import dev.precedent.engine.knowledge.Desk;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.ReviewId;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.docs.Receipt;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.GuardedRule;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.testing.Diffs;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReviewQueueTest extends AtDesk {
    private static final String QUESTION = "How much padding do cards get?";

    @Test
    void aRuleThatKeepsWorkingIsProposedAsGoldenAndOnlyAPersonPromotesIt() {
        Decision rule = desk.rule(QUESTION, "Use $space-2");
        for (int n = 0; n < 3; n++) {
            assertThat(desk.reviews.open()).isEmpty();
            desk.worked(used(rule).subject);
        }
        assertThat(desk.now(rule).golden()).isFalse();

        acceptAndUndo(
                only(ReviewItem.Kind.GOLDEN_CANDIDATE),
                () -> assertThat(desk.now(rule).golden()).isTrue());
    }

    @Test
    void failuresFlagAGoldenDecisionAndNeverDemoteIt() {
        Decision rule =
                desk.decisions.promote(desk.rule(QUESTION, "Use $space-2").decisionId());
        desk.failed(used(rule).subject, null);
        assertThat(desk.toFollow(QUESTION)).containsExactly(rule.decisionId());

        desk.reviews.dismiss(only(ReviewItem.Kind.GOLDEN_FAILING).reviewId());
        used(rule);
        assertThat(desk.reviews.open()).isEmpty();

        desk.failed(used(rule).subject, null);
        acceptAndUndo(
                only(ReviewItem.Kind.GOLDEN_FAILING),
                () -> assertThat(desk.now(rule).golden()).isFalse());
    }

    @Test
    void eightAndFourPixelsAreAContradictionAndNeverAMerge() {
        Decision eight = desk.rule(QUESTION, "Use 8px");
        Decision four = desk.rule(QUESTION, "Use 4px");
        ReviewItem item = only(ReviewItem.Kind.CONTRADICTION);

        assertThat(item.decisions()).containsExactly(eight.decisionId(), four.decisionId());
        acceptAndUndo(item, () -> assertThat(desk.toFollow(QUESTION)).containsExactly(four.decisionId()));
    }

    @Test
    void acceptingTwinsMergesTheNewerIntoTheOlder() {
        Decision older = desk.rule(QUESTION, "Use $space-2 for padding");
        Decision newer = desk.rule(QUESTION, "Use `$space-2` for padding.");
        desk.worked(Subject.of(newer.decisionId()));

        acceptAndUndo(
                only(ReviewItem.Kind.TWINS),
                () -> assertThat(desk.now(older).evidence().successes()).isEqualTo(1));
    }

    @Test
    void theSameWordsInAnotherOrderAreANeutralQuestionAndPassOnNoEvidence() {
        Decision tabs = desk.rule("How do we indent?", "Prefer tabs over spaces");
        Decision spaces = desk.rule("How do we indent?", "Prefer spaces over tabs");
        desk.worked(Subject.of(tabs.decisionId()));

        acceptAndUndo(only(ReviewItem.Kind.SIMILAR), () -> {
            assertThat(desk.toFollow("How do we indent?")).containsExactly(spaces.decisionId());
            assertThat(desk.now(spaces).evidence().successes()).isZero();
        });
    }

    @Test
    void aPairLeavesTheQueueWhenOneOfItIsDeletedOrRewritten() {
        DecisionId eight = desk.rule(QUESTION, "Use 8px").decisionId();
        desk.rule(QUESTION, "Use 4px");
        ReviewId item = only(ReviewItem.Kind.CONTRADICTION).reviewId();

        desk.decisions.delete(eight);
        assertRefused(
                () -> desk.reviews.accept(item), PrecedentException.Kind.NOT_FOUND, "no longer in the review queue");

        desk.decisions.restore(eight);
        assertThat(desk.reviews.resolve(item.abbreviated())).isEqualTo(item);

        desk.decisions.edit(eight, new Decisions.Edit("Which database do we use?", "PostgreSQL", null, null));
        assertThat(desk.reviews.open()).isEmpty();
    }

    @Test
    void aDismissedPairIsNotAskedAgainUntilItIsReopened() {
        DecisionId eight = desk.rule(QUESTION, "Use 8px").decisionId();
        desk.rule(QUESTION, "Use 4px");
        ReviewItem item = only(ReviewItem.Kind.CONTRADICTION);

        desk.reviews.dismiss(item.reviewId());
        desk.decisions.delete(eight);
        desk.decisions.restore(eight);
        assertThat(desk.reviews.open()).isEmpty();

        desk.reviews.reopen(item.reviewId());
        assertThat(desk.reviews.open()).containsExactly(item);
    }

    @Test
    void aGuardIsOfferedFromAFailedRunAndItsRetryOnceThatHasWorked() {
        ActedRun failed = desk.start("Colour the card").write("color: #333;").unverified();
        desk.failed(failed.subject, "Colours come from the theme");
        Decision note = desk.ledger.remarksOn(failed.id).corrections().getLast();
        ActedRun retry = failed.retry().follow(note).write("color: $ink;").unverified();
        assertThat(desk.reviews.open()).isEmpty();

        desk.worked(retry.subject);

        ReviewItem offer = only(ReviewItem.Kind.GUARD_OFFER);
        assertThat(desk.decisions.tryGuard(offer.guard(), Diffs.of("other.scss", "+top: #fafafa;")))
                .hasSize(1);
        acceptAndUndo(
                offer,
                () -> assertThat(desk.ledger.guarded())
                        .containsExactly(GuardedRule.of(desk.now(note)).orElseThrow())
                        .allMatch(GuardedRule::binding));
    }

    @Test
    void aGuardIsOfferedFromAnEarlierAttemptAndWithdrawnIfTheRunFailsAfterAll() {
        Decision rule = desk.rule(QUESTION, "Use $space-2, never px");
        ActedRun run = desk.start("Pad the card")
                .follow(rule)
                .write("padding: 8px;")
                .write("padding: $space-2;")
                .verified();
        desk.worked(run.subject);
        assertThat(only(ReviewItem.Kind.GUARD_OFFER).runId()).isEqualTo(run.id);

        desk.failed(run.subject, null);

        assertThat(desk.reviews.open()).isEmpty();
    }

    @Test
    void anAppliedChangeThatWasRevertedIsAskedAbout() {
        String before = ".card {\n}\n";
        String after = ".card {\npadding: $space-2;\n}\n";
        Decision rule = desk.rule(QUESTION, "Use $space-2");
        desk.worked(used(rule).applied().subject);

        for (String content : List.of(after, before, after)) {
            desk.repo.write("card.scss", content);
            desk.reviews.scan();
            assertThat(desk.reviews.open()).hasSize(content.equals(before) ? 1 : 0);
        }
        desk.repo.write("card.scss", before);
        desk.reviews.scan();

        acceptAndUndo(
                only(ReviewItem.Kind.SUSPECTED_REVERT),
                () -> assertThat(desk.now(rule).evidence().outcome()).isEqualTo(Result.FAILURE));
    }

    @Test
    void aDecisionIsFlaggedWhileAPassageThatItRestedOnIsChanged() {
        String task = "Add padding to the card";
        String guide = "# Card padding\n\nAdd padding to a card with $space-2.\n";
        desk.repo
                .write("precedent.yaml", "requiredDocs:\n  theme-system-agent: [design.md]\n")
                .write("design.md", guide);
        List<Receipt> receipts = desk.library.read(Desk.THEME, task, List.of(), 500).stream()
                .map(Reading::receipt)
                .toList();
        ActedRun run = desk.start(task);
        Decision made =
                desk.ledger.decide(run.id, Desk.THEME, new Statement(task, "Use $space-2", ""), List.of(), receipts);
        run.write("padding: $space-2;").verified();

        desk.repo.write("design.md", guide + "\n# Fonts\n\nUse Inter.\n");
        desk.reviews.scan();
        assertThat(desk.reviews.open()).isEmpty();

        desk.repo.write("design.md", guide.replace("$space-2", "$space-12"));
        desk.reviews.scan();
        assertThat(only(ReviewItem.Kind.STALE_DOC).reason()).contains("design.md");
        acceptAndUndo(
                only(ReviewItem.Kind.STALE_DOC),
                () -> assertThat(desk.now(made).status()).isEqualTo(DecisionStatus.RETIRED));

        desk.repo.write("design.md", guide);
        desk.reviews.scan();
        assertThat(desk.reviews.open()).isEmpty();
    }

    private ActedRun used(Decision rule) {
        return desk.start("Pad the card")
                .follow(rule)
                .write("padding: $space-2;")
                .unverified();
    }

    private ReviewItem only(ReviewItem.Kind kind) {
        List<ReviewItem> open = desk.reviews.open();
        assertThat(open).extracting(ReviewItem::kind).containsExactly(kind);
        return open.getFirst();
    }

    private void acceptAndUndo(ReviewItem item, Runnable whileAccepted) {
        List<List<Object>> before = standing();

        desk.reviews.accept(item.reviewId());
        whileAccepted.run();
        assertThat(desk.reviews.open()).isEmpty();

        desk.reviews.reopen(item.reviewId());
        assertThat(standing()).isEqualTo(before);
        assertThat(desk.reviews.open()).containsExactly(item);
    }

    private List<List<Object>> standing() {
        return desk.all().stream()
                .map(each -> List.<Object>of(each.curation(), each.evidence()))
                .toList();
    }
}
