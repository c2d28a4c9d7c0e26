package dev.precedent.engine.knowledge.curation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.knowledge.ActedRun;
import dev.precedent.engine.knowledge.TestKnowledge;
import dev.precedent.engine.knowledge.WithKnowledge;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.AgentKnowledge;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardedRule;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Revision;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.RunSummary;
import dev.precedent.testing.TestMongo;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CuratorTest extends WithKnowledge {
    private static final String QUESTION = "How much padding do cards get?";
    private static final Source EDITOR = new Source(Source.Kind.MCP, "an editor");

    @Test
    void whatAnMcpClientRecordsIsUnprovenAndAtMostNominated() {
        Decision cited = known.rule("Where do sizes come from?", "From the theme");
        Decision recorded = known.decisions.record(new Decisions.NewDecision(
                new Statement(QUESTION, "Use 8px", ""), EDITOR, null, true, null, List.of(cited.decisionId())));
        known.verdicts.give(Subject.of(recorded.decisionId()), Judge.MCP, Result.SUCCESS, null);

        assertThat(known.now(recorded))
                .extracting(Decision::status, Decision::golden)
                .containsExactly(DecisionStatus.PROPOSED, false);
        assertThat(known.now(cited).evidence())
                .extracting(Evidence::usageCount, Evidence::successes)
                .containsExactly(1, 1);
        assertThat(known.reviews.open()).extracting(ReviewItem::kind).containsExactly(ReviewItem.Kind.GOLDEN_CANDIDATE);
    }

    @Test
    void identicalStatementsFromSeveralProcessesAtOnceBecomeOneDecision() throws Exception {
        try (TestKnowledge other = known.anotherProcess();
                var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            List<Callable<Decision>> racers = IntStream.range(0, 12)
                    .<Callable<Decision>>mapToObj(n ->
                            () -> (n % 2 == 0 ? known : other).rule(QUESTION, n % 3 == 0 ? "USE  8px" : "Use 8px"))
                    .toList();
            for (Future<Decision> recorded : threads.invokeAll(racers)) {
                DecisionId id = recorded.get().decisionId();
                assertThat(known.all()).map(Decision::decisionId).containsExactly(id);
            }
        }
    }

    @Test
    void aPersonWhoSaysARetiredThingAgainBringsItBackButAnMcpClientDoesNot() {
        Decision rule = known.rule(QUESTION, "Use 8px");
        known.decisions.delete(rule.decisionId());

        assertThat(known.decisions
                        .record(new Decisions.NewDecision(rule.statement(), EDITOR, null, false, null, List.of()))
                        .status())
                .isEqualTo(DecisionStatus.RETIRED);
        assertThat(known.rule(QUESTION, "Use 8px"))
                .extracting(Decision::decisionId, Decision::status)
                .containsExactly(rule.decisionId(), DecisionStatus.ACTIVE);
    }

    @Test
    void onlyTheSuccessorIsOfferedEvenWhenAPersonGoesBack() {
        Decision eight = known.rule(QUESTION, "Use 8px");
        Decision four = superseding(eight, "Use 4px");
        assertThat(known.toFollow(QUESTION)).containsExactly(four.decisionId());
        assertThat(known.reviews.open()).isEmpty();

        superseding(four, "Use 8px");

        assertThat(known.toFollow(QUESTION)).containsExactly(eight.decisionId());
        assertThat(known.decisions.provenance(eight.decisionId()).replaces()).containsExactly(known.now(four));
    }

    @Test
    void sayingASupersededThingAgainAsksWhetherItReplacesItsSuccessor() {
        Decision eight = known.rule(QUESTION, "Use 8px");
        superseding(eight, "Use 4px");

        known.rule(QUESTION, "Use 8px");
        known.reviews.accept(known.reviews.open().getFirst().reviewId());

        assertThat(known.toFollow(QUESTION)).containsExactly(eight.decisionId());
    }

    @Test
    void supersessionCannotGoRoundInACircle() {
        Decision first = known.rule(QUESTION, "Use 8px");
        DecisionId last = superseding(superseding(first, "Use 4px"), "Use 2px").decisionId();

        assertRefused(
                () -> known.decisions.supersede(last, first.decisionId()),
                PrecedentException.Kind.CONFLICT,
                "is superseded");
        assertRefused(() -> known.decisions.merge(last, last), PrecedentException.Kind.BAD_INPUT, "its own place");
    }

    @ParameterizedTest
    @CsvSource({"Pad with $gap, false", "Pad with 8px, true"})
    void aSuccessorKeepsTheGuardAndIsAskedAboutOneThatItMayBreak(String words, boolean asked) {
        var guard = new Guard("*.scss", Guard.Kind.FORBIDDEN, "\\dpx");
        DecisionId old = guarded("Use $space-2", guard);
        Decision successor = known.rule(QUESTION, words);

        known.decisions.supersede(old, successor.decisionId());

        assertThat(known.knowledge.guarded())
                .extracting(GuardedRule::decisionId, rule -> rule.guard().with(Guard.Making.WRITTEN))
                .containsExactly(tuple(successor.decisionId(), guard));
        known.reviews.open().stream()
                .filter(item -> item.kind() == ReviewItem.Kind.GUARD_IN_DOUBT)
                .forEach(item -> known.reviews.accept(item.reviewId()));
        assertThat(known.knowledge.guarded()).hasSize(asked ? 0 : 1);
    }

    @Test
    void neitherOfTwoGuardsIsLostToTheOther() {
        DecisionId one = guarded("No pixels", new Guard("*", Guard.Kind.FORBIDDEN, "px"));
        DecisionId other = guarded("No points", new Guard("*", Guard.Kind.FORBIDDEN, "pt"));

        assertRefused(
                () -> known.decisions.supersede(one, other), PrecedentException.Kind.CONFLICT, "different guards");
        assertRefused(() -> known.decisions.merge(one, other), PrecedentException.Kind.CONFLICT, "different guards");
        assertThat(known.knowledge.guarded()).hasSize(2);
    }

    @Test
    void aGuardThatHeldInEveryProjectStillDoesUnderItsSuccessor(@TempDir Path own) {
        // A widened decision would show in the other tests' projects.
        try (TestKnowledge here = TestKnowledge.in(own, TestMongo.freshName());
                TestKnowledge elsewhere = here.anotherProject()) {
            DecisionId old = here.rule(QUESTION, "No pixels").decisionId();
            here.decisions.promote(old);
            here.decisions.guard(old, new Guard("*", Guard.Kind.FORBIDDEN, "px"));
            here.decisions.widen(old, true);

            Decision local = here.rule(QUESTION, "Only tokens");
            var pair = here.reviews.open().getFirst().reviewId();
            here.reviews.accept(pair);

            assertThat(elsewhere.knowledge.guarded())
                    .map(rule ->
                            here.decisions.get(rule.decisionId()).statement().chosen())
                    .containsExactly("Only tokens");
            here.reviews.reopen(pair);
            assertThat(here.now(local).placement().allProjects()).isFalse();
        }
    }

    @Test
    void aCorrectionOfLetterCaseIsKept() {
        Decision first = known.rule(QUESTION, "Write userID");

        known.rule(QUESTION, "Write userId");

        assertThat(known.now(first).statement().chosen()).isEqualTo("Write userId");
    }

    private DecisionId guarded(String chosen, Guard guard) {
        DecisionId id = known.decisions
                .promote(known.rule(QUESTION, chosen).decisionId())
                .decisionId();
        return known.decisions.guard(id, guard).decisionId();
    }

    @Test
    void aMergeFoldsEvidenceAndGoldInAndRestoringTakesTheEvidenceBack() {
        Decision kept = known.rule(QUESTION, "Use $space-2");
        Decision duplicate = known.decisions.promote(
                known.rule("Card padding?", "Take $space-2").decisionId());
        ActedRun onlyDuplicate =
                known.start("Pad").follow(duplicate).write("padding: $space-2;").verified();
        ActedRun both = known.start("Pad again");
        both.send(kept, duplicate);
        both.write("padding: $space-2;").verified();

        Decision merged = known.decisions.merge(duplicate.decisionId(), kept.decisionId());
        assertThat(merged.golden()).isTrue();
        assertThat(merged.evidence())
                .extracting(Evidence::successes, Evidence::usageCount)
                .containsExactly(2, 2);
        assertThat(known.rule("Card padding?", "Take $space-2")).isEqualTo(merged);

        var share = new AgentKnowledge(
                kept.agent(), "", List.of(merged, known.now(duplicate)), List.of(), List.of(), List.of());
        assertThat(share.judged()).isEqualTo(2);

        known.failed(onlyDuplicate.subject, null);
        assertThat(known.now(kept).evidence().failures()).isEqualTo(1);

        known.decisions.restore(duplicate.decisionId());
        assertThat(known.now(kept).evidence())
                .extracting(Evidence::successes, Evidence::failures)
                .containsExactly(1, 0);
    }

    @Test
    void twoPeopleEditingDifferentTextsBothKeepTheirs() {
        Decision rule = known.rule(QUESTION, "Use 8px");
        Statement seen = rule.statement();

        known.decisions.edit(rule.decisionId(), new Decisions.Edit(QUESTION, "Use 4px", "", seen));
        Decision both = known.decisions.edit(
                rule.decisionId(), new Decisions.Edit(QUESTION, "Use 8px", "It is the grid", seen));

        assertThat(both.statement()).isEqualTo(new Statement(QUESTION, "Use 4px", "It is the grid"));
    }

    @Test
    void anEditOfATextThatSomebodyElseChangedIsRefusedQuotingTheirs() {
        Decision rule = known.rule(QUESTION, "Use 8px");
        known.decisions.edit(rule.decisionId(), new Decisions.Edit(null, "Use 4px", null, rule.statement()));

        assertRefused(
                () -> known.decisions.edit(
                        rule.decisionId(), new Decisions.Edit(null, "Use 2px", null, rule.statement())),
                PrecedentException.Kind.CONFLICT,
                "\"Use 4px\"");
    }

    @Test
    void anEditedDecisionIsFoundByItsNewMeaning() {
        DecisionId id = known.rule(QUESTION, "Use 8px").decisionId();

        known.decisions.edit(
                id, new Decisions.Edit("How are failed requests retried?", "With exponential backoff", null, null));

        try (TestKnowledge restarted = known.anotherProcess()) {
            assertThat(restarted.toFollow("Retry a request that failed")).containsExactly(id);
            assertThat(restarted.toFollow(QUESTION)).isEmpty();
        }
    }

    @Test
    void historyHoldsEachChangeThatMadeADifferenceWithWhatItReplaced() {
        DecisionId id = known.rule(QUESTION, "Use 8px").decisionId();
        known.decisions.edit(id, new Decisions.Edit(null, "Use 4px", null, null));
        known.decisions.promote(id);
        known.decisions.promote(id);
        known.decisions.reroute(id, new AgentId("API-Agent"));
        known.decisions.delete(id);
        known.decisions.restore(id);

        List<Revision> history = known.decisions.provenance(id).history();

        assertThat(history)
                .extracting(Revision::action)
                .containsExactly("restored", "deleted", "re-routed to api-agent", "promoted", "edited");
        assertThat(history.getLast().statement().chosen()).isEqualTo("Use 8px");
        assertThat(known.decisions.get(id).placement().routedBy()).isEqualTo(Placement.RoutedBy.PERSON);
    }

    @Test
    void aGuardIsOnTrialUntilItsRuleIsGoldenAndNeedsAValidPattern() {
        DecisionId id = known.rule(QUESTION, "Never px").decisionId();
        known.decisions.guard(id, new Guard("*", Guard.Kind.FORBIDDEN, "px"));
        assertThat(known.knowledge.guarded()).extracting(GuardedRule::binding).containsExactly(false);

        known.decisions.promote(id);

        assertThat(known.knowledge.guarded()).extracting(GuardedRule::binding).containsExactly(true);
        assertRefused(
                () -> known.decisions.guard(id, new Guard("*", Guard.Kind.FORBIDDEN, "(px")),
                PrecedentException.Kind.BAD_INPUT,
                "not valid");
    }

    @Test
    void provenanceLeadsToTheRunThePrecedentsAndTheLaterRuns() {
        Decision rule = known.rule(QUESTION, "Use $space-2");
        ActedRun run = known.start("Pad the card");
        Decision made = run.decide("Pad with $space-2");
        Decision citing = known.decisions.record(new Decisions.NewDecision(
                new Statement("Gaps?", "As the padding", ""),
                Source.PERSON,
                null,
                false,
                null,
                List.of(rule.decisionId())));
        run.write("padding: $space-2;").verified();
        ActedRun later = known.start("Pad another").follow(made);

        Decisions.Provenance provenance = known.decisions.provenance(made.decisionId());

        assertThat(provenance.run().runId()).isEqualTo(run.id);
        assertThat(known.decisions.provenance(citing.decisionId()).cites()).containsExactly(known.now(rule));
        assertThat(provenance.usedIn()).extracting(RunSummary::runId).containsExactly(later.id);
    }

    @Test
    void listsAreFilteredAndPagedNewestFirst() {
        List<Decision> rules = Stream.of("a", "b", "c")
                .map(name -> known.rule("Question " + name, name))
                .toList();
        Decision golden = known.decisions.reroute(
                known.decisions.promote(rules.get(0).decisionId()).decisionId(), AgentId.VERIFY);
        Decision deleted = known.decisions.delete(rules.get(1).decisionId());

        assertThat(known.decisions.list(Decisions.Filter.ALL, 1, 5)).containsExactly(deleted, golden);
        assertThat(known.decisions.list(new Decisions.Filter(AgentId.VERIFY, null, true), 0, 5))
                .containsExactly(golden);
        assertThat(known.decisions.list(new Decisions.Filter(null, DecisionStatus.RETIRED, null), 0, 5))
                .containsExactly(deleted);
        assertRefused(
                () -> known.decisions.list(new Decisions.Filter(new AgentId("nobody"), null, null), 0, 5),
                PrecedentException.Kind.NOT_FOUND,
                "Choose one of");
    }

    private Decision superseding(Decision old, String chosen) {
        return known.decisions.record(new Decisions.NewDecision(
                new Statement(QUESTION, chosen, ""), Source.PERSON, null, false, old.decisionId(), List.of()));
    }
}
