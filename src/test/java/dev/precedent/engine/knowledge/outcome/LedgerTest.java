package dev.precedent.engine.knowledge.outcome;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.knowledge.ActedRun;
import dev.precedent.engine.knowledge.WithKnowledge;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.Example;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardedRule;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.RunStatus;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LedgerTest extends WithKnowledge {
    private static final String TASK = "Add padding to the card";

    @Test
    void aModelsDecisionIsNotRecalledUntilTheChecksBackIt() {
        ActedRun run = known.start(TASK);
        Decision made = run.decide("Pad the card with $space-2");

        assertThat(made.status()).isEqualTo(DecisionStatus.PROPOSED);
        assertThat(known.toFollow(TASK)).isEmpty();

        run.write("padding: $space-2;").verified();

        assertThat(known.toFollow(TASK)).containsExactly(made.decisionId());
    }

    @Test
    void followingAPrecedentAddsNoEntryAndCountsOncePerRun() {
        Decision rule = known.rule("How are cards padded?", "Use $space-2");
        for (int n = 0; n < 3; n++) {
            ActedRun run = known.start(TASK).follow(rule).follow(rule);
            known.knowledge.follow(run.id, AgentId.IMPLEMENT, rule.decisionId());
        }

        assertThat(known.all()).hasSize(1);
        assertThat(known.now(rule).evidence().usageCount()).isEqualTo(3);
        assertThat(known.now(rule).evidence().lastUsed()).isAfterOrEqualTo(rule.updatedAt());
    }

    @Test
    void aDecisionThatRunsRepeatStaysOneEntryWithAllTheirEvidence() {
        for (String chosen : List.of("Pad with $space-2", "pad  with $SPACE-2", "Pad with $space-2 ")) {
            ActedRun run = known.start(TASK);
            run.decide(chosen);
            run.write("padding: $space-2;").verified();
        }

        assertThat(known.all())
                .singleElement()
                .extracting(only -> only.evidence().successes())
                .isEqualTo(3);
    }

    @Test
    void anEmptyDecisionMakesNoEntry() {
        assertRefused(() -> known.start(TASK).decide(" "), PrecedentException.Kind.BAD_INPUT, "\"chosen\" is empty");
        assertThat(known.all()).isEmpty();
    }

    @Test
    void onlyAnAgentsLastDecisionAndItsPrecedentsGetTheCredit() {
        Decision dropped = known.rule("Which unit do borders use?", "Use 1px");
        Decision kept = known.rule("How are cards padded?", "Use $space-2");
        ActedRun run = known.start(TASK);
        Decision first = run.decide("Pad with 1px", dropped, kept);
        Decision last = run.decide("Pad with $space-2", kept);
        run.write("padding: $space-2;").verified();

        assertThat(Stream.of(first, dropped, last, kept)
                        .map(each -> known.now(each).evidence()))
                .extracting(Evidence::successes, Evidence::usageCount)
                .containsExactly(tuple(0, 0), tuple(0, 0), tuple(1, 0), tuple(1, 1));
    }

    @Test
    void settlingAgainChangesNothing() {
        ActedRun run = known.start(TASK);
        run.decide("Pad with $space-2");
        run.write("padding: $space-2;").verified();
        List<Decision> settled = known.all();

        run.verified();

        assertThat(known.all()).isEqualTo(settled);
    }

    @Test
    void aDecisionThatFailedTheChecksIsOfferedAsAvoidWithTheReason() {
        ActedRun run = known.start(TASK);
        run.decide("Pad the card with 13px");
        run.write("padding: 13px;").end(RunStatus.REJECTED);

        assertThat(known.recall(TASK).follow()).isEmpty();
        assertThat(known.recall(TASK).avoid())
                .extracting(scored -> scored.item().evidence().avoidBecause())
                .containsExactly("The change failed the project's checks.");
    }

    @Test
    void aDecisionThatIsNotInTheChangeStaysProposedUntilAPersonBacksIt() {
        ActedRun run = known.start(TASK);
        Decision invented = run.decide("Take the padding from --card-inner-padding");
        known.worked(run.write("padding: 4px;").verified().subject);

        assertThat(known.now(invented).status()).isEqualTo(DecisionStatus.PROPOSED);

        known.worked(Subject.of(invented.decisionId()));

        assertThat(known.now(invented).status()).isEqualTo(DecisionStatus.ACTIVE);
    }

    @Test
    void aFailedVerdictBlamesOnlyWhatShowsInTheChange() {
        Decision bystander = known.rule("Which font?", "Use $font-body");
        ActedRun run = known.start(TASK);
        Decision ignored = run.decide("Pad with $space-2", bystander);

        known.failed(run.write("padding: 13px;").verified().subject, "Never px");

        assertThat(known.now(bystander).evidence().failures()).isZero();
        assertThat(known.now(ignored).evidence().avoidBecause()).isNull();
    }

    @Test
    void theFirstSuccessInWhichARuleShowsBecomesItsExample() {
        Decision rule = known.rule("How are cards padded?", "Use $space-2");
        known.start("Ignored the rule").follow(rule).write("padding: 3px;").verified();
        assertThat(known.now(rule).evidence().example()).isNull();

        ActedRun first =
                known.start("First").follow(rule).write("padding: $space-2;").verified();
        known.start("Second").follow(rule).write("margin: $space-2;").verified();
        assertThat(known.now(rule).evidence().example())
                .isEqualTo(new Example("First", "card.scss", ".card {\n}", ".card {\npadding: $space-2;\n}"));

        known.failed(first.subject, null);
        assertThat(known.now(rule).evidence().example().task()).isEqualTo("Second");
    }

    @Test
    void anExampleOutlivesARewordingButNotAChangeOfValue() {
        Decision rule = known.rule("How are cards padded?", "Use 8px");
        known.start(TASK).follow(rule).write("padding: 8px;").verified();

        assertThat(reworded(rule, "Always pad by 8px").evidence().example()).isNotNull();
        assertThat(reworded(rule, "Always pad by 4px").evidence().example()).isNull();
    }

    @Test
    void onlyCurrentGoldenDecisionsBind() {
        var guard = new Guard("*.scss", Guard.Kind.FORBIDDEN, "px");
        List<DecisionId> ids = Stream.of("kept", "demoted", "deleted")
                .map(name -> known.rule(name, "Never px").decisionId())
                .toList();
        ids.forEach(id -> known.decisions.guard(known.decisions.promote(id).decisionId(), guard));
        known.decisions.demote(ids.get(1));
        known.decisions.delete(ids.get(2));

        assertThat(known.knowledge.guarded())
                .filteredOn(GuardedRule::binding)
                .extracting(GuardedRule::decisionId)
                .containsExactly(ids.getFirst());
    }

    private Decision reworded(Decision rule, String chosen) {
        return known.decisions.edit(rule.decisionId(), new Decisions.Edit(null, chosen, null, null));
    }
}
