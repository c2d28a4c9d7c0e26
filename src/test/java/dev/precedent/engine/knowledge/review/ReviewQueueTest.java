package dev.precedent.engine.knowledge.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.knowledge.ActedRun;
import dev.precedent.engine.knowledge.TestKnowledge;
import dev.precedent.engine.knowledge.WithKnowledge;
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

class ReviewQueueTest extends WithKnowledge {
    private static final String QUESTION = "How much padding do cards get?";

    @Test
    void aRuleThatKeepsWorkingIsProposedAsGoldenAndOnlyAPersonPromotesIt() {
        Decision rule = known.rule(QUESTION, "Use $space-2");
        for (int n = 0; n < 3; n++) {
            assertThat(known.reviews.open()).isEmpty();
            known.worked(used(rule).subject);
        }
        assertThat(known.now(rule).golden()).isFalse();

        acceptAndUndo(
                only(ReviewItem.Kind.GOLDEN_CANDIDATE),
                () -> assertThat(known.now(rule).golden()).isTrue());
    }

    @Test
    void failuresFlagAGoldenDecisionAndNeverDemoteIt() {
        Decision rule =
                known.decisions.promote(known.rule(QUESTION, "Use $space-2").decisionId());
        known.failed(used(rule).subject, null);
        assertThat(known.toFollow(QUESTION)).containsExactly(rule.decisionId());

        known.reviews.dismiss(only(ReviewItem.Kind.GOLDEN_FAILING).reviewId());
        used(rule);
        assertThat(known.reviews.open()).isEmpty();

        known.failed(used(rule).subject, null);
        acceptAndUndo(
                only(ReviewItem.Kind.GOLDEN_FAILING),
                () -> assertThat(known.now(rule).golden()).isFalse());
    }

    @Test
    void eightAndFourPixelsAreAContradictionAndNeverAMerge() {
        Decision eight = known.rule(QUESTION, "Use 8px");
        Decision four = known.rule(QUESTION, "Use 4px");
        ReviewItem item = only(ReviewItem.Kind.CONTRADICTION);

        assertThat(item.decisions()).containsExactly(eight.decisionId(), four.decisionId());
        acceptAndUndo(item, () -> assertThat(known.toFollow(QUESTION)).containsExactly(four.decisionId()));
    }

    @Test
    void acceptingTwinsMergesTheNewerIntoTheOlder() {
        Decision older = known.rule(QUESTION, "Use $space-2 for padding");
        Decision newer = known.rule(QUESTION, "Use `$space-2` for padding.");
        known.worked(Subject.of(newer.decisionId()));

        acceptAndUndo(
                only(ReviewItem.Kind.TWINS),
                () -> assertThat(known.now(older).evidence().successes()).isEqualTo(1));
    }

    @Test
    void theSameWordsInAnotherOrderAreANeutralQuestionAndPassOnNoEvidence() {
        Decision tabs = known.rule("How do we indent?", "Prefer tabs over spaces");
        Decision spaces = known.rule("How do we indent?", "Prefer spaces over tabs");
        known.worked(Subject.of(tabs.decisionId()));

        acceptAndUndo(only(ReviewItem.Kind.SIMILAR), () -> {
            assertThat(known.toFollow("How do we indent?")).containsExactly(spaces.decisionId());
            assertThat(known.now(spaces).evidence().successes()).isZero();
        });
    }

    @Test
    void aPairLeavesTheQueueWhenOneOfItIsDeletedOrRewritten() {
        DecisionId eight = known.rule(QUESTION, "Use 8px").decisionId();
        known.rule(QUESTION, "Use 4px");
        ReviewId item = only(ReviewItem.Kind.CONTRADICTION).reviewId();

        known.decisions.delete(eight);
        assertRefused(
                () -> known.reviews.accept(item), PrecedentException.Kind.NOT_FOUND, "no longer in the review queue");

        known.decisions.restore(eight);
        assertThat(known.reviews.resolve(item.abbreviated())).isEqualTo(item);

        known.decisions.edit(eight, new Decisions.Edit("Which database do we use?", "PostgreSQL", null, null));
        assertThat(known.reviews.open()).isEmpty();
    }

    @Test
    void aDismissedPairIsNotAskedAgainUntilItIsReopened() {
        DecisionId eight = known.rule(QUESTION, "Use 8px").decisionId();
        known.rule(QUESTION, "Use 4px");
        ReviewItem item = only(ReviewItem.Kind.CONTRADICTION);

        known.reviews.dismiss(item.reviewId());
        known.decisions.delete(eight);
        known.decisions.restore(eight);
        assertThat(known.reviews.open()).isEmpty();

        known.reviews.reopen(item.reviewId());
        assertThat(known.reviews.open()).containsExactly(item);
    }

    @Test
    void aGuardIsOfferedFromAFailedRunAndItsRetryOnceThatHasWorked() {
        ActedRun failed = known.start("Colour the card").write("color: #333;").unverified();
        known.failed(failed.subject, "Colours come from the theme");
        Decision note = known.knowledge.remarksOn(failed.id).corrections().getLast();
        ActedRun retry = failed.retry().follow(note).write("color: $ink;").unverified();
        assertThat(known.reviews.open()).isEmpty();

        known.worked(retry.subject);

        ReviewItem offer = only(ReviewItem.Kind.GUARD_OFFER);
        assertThat(known.decisions.tryGuard(offer.guard(), Diffs.of("other.scss", "+top: #fafafa;")))
                .hasSize(1);
        acceptAndUndo(
                offer,
                () -> assertThat(known.knowledge.guarded())
                        .containsExactly(GuardedRule.of(known.now(note)).orElseThrow())
                        .allMatch(GuardedRule::binding));
    }

    @Test
    void aGuardIsOfferedFromAnEarlierAttemptAndWithdrawnIfTheRunFailsAfterAll() {
        Decision rule = known.rule(QUESTION, "Use $space-2, never px");
        ActedRun run = known.start("Pad the card")
                .follow(rule)
                .write("padding: 8px;")
                .write("padding: $space-2;")
                .verified();
        known.worked(run.subject);
        assertThat(only(ReviewItem.Kind.GUARD_OFFER).runId()).isEqualTo(run.id);

        known.failed(run.subject, null);

        assertThat(known.reviews.open()).isEmpty();
    }

    @Test
    void anAppliedChangeThatWasRevertedIsAskedAbout() {
        String before = ".card {\n}\n";
        String after = ".card {\npadding: $space-2;\n}\n";
        Decision rule = known.rule(QUESTION, "Use $space-2");
        known.worked(used(rule).applied().subject);

        for (String content : List.of(after, before, after)) {
            known.repo.write("card.scss", content);
            known.reviews.scan();
            assertThat(known.reviews.open()).hasSize(content.equals(before) ? 1 : 0);
        }
        known.repo.write("card.scss", before);
        known.reviews.scan();

        acceptAndUndo(
                only(ReviewItem.Kind.SUSPECTED_REVERT),
                () -> assertThat(known.now(rule).evidence().outcome()).isEqualTo(Result.FAILURE));
    }

    @Test
    void aDecisionIsFlaggedWhileAPassageThatItRestedOnIsChanged() {
        String task = "Add padding to the card";
        String guide = "# Card padding\n\nAdd padding to a card with $space-2.\n";
        known.repo
                .write("precedent.yaml", "requiredDocs:\n  theme-system-agent: [design.md]\n")
                .write("design.md", guide);
        List<Receipt> receipts = known.library.read(TestKnowledge.THEME, task, List.of(), 500).stream()
                .map(Reading::receipt)
                .toList();
        ActedRun run = known.start(task);
        Decision made = known.knowledge.decide(
                run.id, TestKnowledge.THEME, new Statement(task, "Use $space-2", ""), List.of(), receipts);
        run.write("padding: $space-2;").verified();

        known.repo.write("design.md", guide + "\n# Fonts\n\nUse Inter.\n");
        known.reviews.scan();
        assertThat(known.reviews.open()).isEmpty();

        known.repo.write("design.md", guide.replace("$space-2", "$space-12"));
        known.reviews.scan();
        assertThat(only(ReviewItem.Kind.STALE_DOC).reason()).contains("design.md");
        acceptAndUndo(
                only(ReviewItem.Kind.STALE_DOC),
                () -> assertThat(known.now(made).status()).isEqualTo(DecisionStatus.RETIRED));

        known.repo.write("design.md", guide);
        known.reviews.scan();
        assertThat(known.reviews.open()).isEmpty();
    }

    private ActedRun used(Decision rule) {
        return known.start("Pad the card")
                .follow(rule)
                .write("padding: $space-2;")
                .unverified();
    }

    private ReviewItem only(ReviewItem.Kind kind) {
        List<ReviewItem> open = known.reviews.open();
        assertThat(open).extracting(ReviewItem::kind).containsExactly(kind);
        return open.getFirst();
    }

    private void acceptAndUndo(ReviewItem item, Runnable whileAccepted) {
        List<List<Object>> before = standing();

        known.reviews.accept(item.reviewId());
        whileAccepted.run();
        assertThat(known.reviews.open()).isEmpty();

        known.reviews.reopen(item.reviewId());
        assertThat(standing()).isEqualTo(before);
        assertThat(known.reviews.open()).containsExactly(item);
    }

    private List<List<Object>> standing() {
        return known.all().stream()
                .map(each -> List.<Object>of(each.curation(), each.evidence()))
                .toList();
    }
}
