package dev.precedent.engine.knowledge.curation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.knowledge.ActedRun;
import dev.precedent.engine.knowledge.AtDesk;
import dev.precedent.engine.knowledge.Desk;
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

class CuratorTest extends AtDesk {
    private static final String QUESTION = "How much padding do cards get?";
    private static final Source EDITOR = new Source(Source.Kind.MCP, "an editor");

    @Test
    void whatAnMcpClientRecordsIsUnprovenAndAtMostNominated() {
        Decision cited = desk.rule("Where do sizes come from?", "From the theme");
        Decision recorded = desk.decisions.record(new Decisions.NewDecision(
                new Statement(QUESTION, "Use 8px", ""), EDITOR, null, true, null, List.of(cited.decisionId())));
        desk.verdicts.give(Subject.of(recorded.decisionId()), Judge.MCP, Result.SUCCESS, null);

        assertThat(desk.now(recorded))
                .extracting(Decision::status, Decision::golden)
                .containsExactly(DecisionStatus.PROPOSED, false);
        assertThat(desk.now(cited).evidence())
                .extracting(Evidence::usageCount, Evidence::successes)
                .containsExactly(1, 1);
        assertThat(desk.reviews.open()).extracting(ReviewItem::kind).containsExactly(ReviewItem.Kind.GOLDEN_CANDIDATE);
    }

    @Test
    void identicalStatementsFromSeveralProcessesAtOnceBecomeOneDecision() throws Exception {
        try (Desk other = desk.anotherProcess();
                var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            List<Callable<Decision>> racers = IntStream.range(0, 12)
                    .<Callable<Decision>>mapToObj(n ->
                            () -> (n % 2 == 0 ? desk : other).rule(QUESTION, n % 3 == 0 ? "USE  8px" : "Use 8px"))
                    .toList();
            for (Future<Decision> recorded : threads.invokeAll(racers)) {
                DecisionId id = recorded.get().decisionId();
                assertThat(desk.all()).map(Decision::decisionId).containsExactly(id);
            }
        }
    }

    @Test
    void aPersonWhoSaysARetiredThingAgainBringsItBackButAnMcpClientDoesNot() {
        Decision rule = desk.rule(QUESTION, "Use 8px");
        desk.decisions.delete(rule.decisionId());

        assertThat(desk.decisions
                        .record(new Decisions.NewDecision(rule.statement(), EDITOR, null, false, null, List.of()))
                        .status())
                .isEqualTo(DecisionStatus.RETIRED);
        assertThat(desk.rule(QUESTION, "Use 8px"))
                .extracting(Decision::decisionId, Decision::status)
                .containsExactly(rule.decisionId(), DecisionStatus.ACTIVE);
    }

    @Test
    void onlyTheSuccessorIsOfferedEvenWhenAPersonGoesBack() {
        Decision eight = desk.rule(QUESTION, "Use 8px");
        Decision four = superseding(eight, "Use 4px");
        assertThat(desk.toFollow(QUESTION)).containsExactly(four.decisionId());
        assertThat(desk.reviews.open()).isEmpty();

        superseding(four, "Use 8px");

        assertThat(desk.toFollow(QUESTION)).containsExactly(eight.decisionId());
        assertThat(desk.decisions.provenance(eight.decisionId()).replaces()).containsExactly(desk.now(four));
    }

    @Test
    void sayingASupersededThingAgainAsksWhetherItReplacesItsSuccessor() {
        Decision eight = desk.rule(QUESTION, "Use 8px");
        superseding(eight, "Use 4px");

        desk.rule(QUESTION, "Use 8px");
        desk.reviews.accept(desk.reviews.open().getFirst().reviewId());

        assertThat(desk.toFollow(QUESTION)).containsExactly(eight.decisionId());
    }

    @Test
    void supersessionCannotGoRoundInACircle() {
        Decision first = desk.rule(QUESTION, "Use 8px");
        DecisionId last = superseding(superseding(first, "Use 4px"), "Use 2px").decisionId();

        assertRefused(
                () -> desk.decisions.supersede(last, first.decisionId()),
                PrecedentException.Kind.CONFLICT,
                "is superseded");
        assertRefused(() -> desk.decisions.merge(last, last), PrecedentException.Kind.BAD_INPUT, "its own place");
    }

    @ParameterizedTest
    @CsvSource({"Pad with $gap, false", "Pad with 8px, true"})
    void aSuccessorKeepsTheGuardAndIsAskedAboutOneThatItMayBreak(String words, boolean asked) {
        var guard = new Guard("*.scss", Guard.Kind.FORBIDDEN, "\\dpx");
        DecisionId old = guarded("Use $space-2", guard);
        Decision successor = desk.rule(QUESTION, words);

        desk.decisions.supersede(old, successor.decisionId());

        assertThat(desk.ledger.guarded())
                .extracting(GuardedRule::decisionId, rule -> rule.guard().with(Guard.Making.WRITTEN))
                .containsExactly(tuple(successor.decisionId(), guard));
        desk.reviews.open().stream()
                .filter(item -> item.kind() == ReviewItem.Kind.GUARD_IN_DOUBT)
                .forEach(item -> desk.reviews.accept(item.reviewId()));
        assertThat(desk.ledger.guarded()).hasSize(asked ? 0 : 1);
    }

    @Test
    void neitherOfTwoGuardsIsLostToTheOther() {
        DecisionId one = guarded("No pixels", new Guard("*", Guard.Kind.FORBIDDEN, "px"));
        DecisionId other = guarded("No points", new Guard("*", Guard.Kind.FORBIDDEN, "pt"));

        assertRefused(() -> desk.decisions.supersede(one, other), PrecedentException.Kind.CONFLICT, "different guards");
        assertRefused(() -> desk.decisions.merge(one, other), PrecedentException.Kind.CONFLICT, "different guards");
        assertThat(desk.ledger.guarded()).hasSize(2);
    }

    @Test
    void aGuardThatHeldInEveryProjectStillDoesUnderItsSuccessor(@TempDir Path own) {
        // A widened decision would show in the other tests' projects.
        try (Desk here = Desk.in(own, TestMongo.freshName());
                Desk elsewhere = here.anotherProject()) {
            DecisionId old = here.rule(QUESTION, "No pixels").decisionId();
            here.decisions.promote(old);
            here.decisions.guard(old, new Guard("*", Guard.Kind.FORBIDDEN, "px"));
            here.decisions.widen(old, true);

            Decision local = here.rule(QUESTION, "Only tokens");
            var pair = here.reviews.open().getFirst().reviewId();
            here.reviews.accept(pair);

            assertThat(elsewhere.ledger.guarded())
                    .map(rule -> here.decisions.get(rule.decisionId()).statement().chosen())
                    .containsExactly("Only tokens");
            here.reviews.reopen(pair);
            assertThat(here.now(local).placement().allProjects()).isFalse();
        }
    }

    @Test
    void aCorrectionOfLetterCaseIsKept() {
        Decision first = desk.rule(QUESTION, "Write userID");

        desk.rule(QUESTION, "Write userId");

        assertThat(desk.now(first).statement().chosen()).isEqualTo("Write userId");
    }

    private DecisionId guarded(String chosen, Guard guard) {
        DecisionId id =
                desk.decisions.promote(desk.rule(QUESTION, chosen).decisionId()).decisionId();
        return desk.decisions.guard(id, guard).decisionId();
    }

    @Test
    void aMergeFoldsEvidenceAndGoldInAndRestoringTakesTheEvidenceBack() {
        Decision kept = desk.rule(QUESTION, "Use $space-2");
        Decision duplicate = desk.decisions.promote(
                desk.rule("Card padding?", "Take $space-2").decisionId());
        ActedRun onlyDuplicate =
                desk.start("Pad").follow(duplicate).write("padding: $space-2;").verified();
        ActedRun both = desk.start("Pad again");
        both.send(kept, duplicate);
        both.write("padding: $space-2;").verified();

        Decision merged = desk.decisions.merge(duplicate.decisionId(), kept.decisionId());
        assertThat(merged.golden()).isTrue();
        assertThat(merged.evidence())
                .extracting(Evidence::successes, Evidence::usageCount)
                .containsExactly(2, 2);
        assertThat(desk.rule("Card padding?", "Take $space-2")).isEqualTo(merged);

        var share = new AgentKnowledge(
                kept.agent(), "", List.of(merged, desk.now(duplicate)), List.of(), List.of(), List.of());
        assertThat(share.judged()).isEqualTo(2);

        desk.failed(onlyDuplicate.subject, null);
        assertThat(desk.now(kept).evidence().failures()).isEqualTo(1);

        desk.decisions.restore(duplicate.decisionId());
        assertThat(desk.now(kept).evidence())
                .extracting(Evidence::successes, Evidence::failures)
                .containsExactly(1, 0);
    }

    @Test
    void twoPeopleEditingDifferentTextsBothKeepTheirs() {
        Decision rule = desk.rule(QUESTION, "Use 8px");
        Statement seen = rule.statement();

        desk.decisions.edit(rule.decisionId(), new Decisions.Edit(QUESTION, "Use 4px", "", seen));
        Decision both =
                desk.decisions.edit(rule.decisionId(), new Decisions.Edit(QUESTION, "Use 8px", "It is the grid", seen));

        assertThat(both.statement()).isEqualTo(new Statement(QUESTION, "Use 4px", "It is the grid"));
    }

    @Test
    void anEditOfATextThatSomebodyElseChangedIsRefusedQuotingTheirs() {
        Decision rule = desk.rule(QUESTION, "Use 8px");
        desk.decisions.edit(rule.decisionId(), new Decisions.Edit(null, "Use 4px", null, rule.statement()));

        assertRefused(
                () -> desk.decisions.edit(
                        rule.decisionId(), new Decisions.Edit(null, "Use 2px", null, rule.statement())),
                PrecedentException.Kind.CONFLICT,
                "\"Use 4px\"");
    }

    @Test
    void anEditedDecisionIsFoundByItsNewMeaning() {
        DecisionId id = desk.rule(QUESTION, "Use 8px").decisionId();

        desk.decisions.edit(
                id, new Decisions.Edit("How are failed requests retried?", "With exponential backoff", null, null));

        try (Desk restarted = desk.anotherProcess()) {
            assertThat(restarted.toFollow("Retry a request that failed")).containsExactly(id);
            assertThat(restarted.toFollow(QUESTION)).isEmpty();
        }
    }

    @Test
    void historyHoldsEachChangeThatMadeADifferenceWithWhatItReplaced() {
        DecisionId id = desk.rule(QUESTION, "Use 8px").decisionId();
        desk.decisions.edit(id, new Decisions.Edit(null, "Use 4px", null, null));
        desk.decisions.promote(id);
        desk.decisions.promote(id);
        desk.decisions.reroute(id, new AgentId("API-Agent"));
        desk.decisions.delete(id);
        desk.decisions.restore(id);

        List<Revision> history = desk.decisions.provenance(id).history();

        assertThat(history)
                .extracting(Revision::action)
                .containsExactly("restored", "deleted", "re-routed to api-agent", "promoted", "edited");
        assertThat(history.getLast().statement().chosen()).isEqualTo("Use 8px");
        assertThat(desk.decisions.get(id).placement().routedBy()).isEqualTo(Placement.RoutedBy.PERSON);
    }

    @Test
    void aGuardIsOnTrialUntilItsRuleIsGoldenAndNeedsAValidPattern() {
        DecisionId id = desk.rule(QUESTION, "Never px").decisionId();
        desk.decisions.guard(id, new Guard("*", Guard.Kind.FORBIDDEN, "px"));
        assertThat(desk.ledger.guarded()).extracting(GuardedRule::binding).containsExactly(false);

        desk.decisions.promote(id);

        assertThat(desk.ledger.guarded()).extracting(GuardedRule::binding).containsExactly(true);
        assertRefused(
                () -> desk.decisions.guard(id, new Guard("*", Guard.Kind.FORBIDDEN, "(px")),
                PrecedentException.Kind.BAD_INPUT,
                "not valid");
    }

    @Test
    void provenanceLeadsToTheRunThePrecedentsAndTheLaterRuns() {
        Decision rule = desk.rule(QUESTION, "Use $space-2");
        ActedRun run = desk.start("Pad the card");
        Decision made = run.decide("Pad with $space-2");
        Decision citing = desk.decisions.record(new Decisions.NewDecision(
                new Statement("Gaps?", "As the padding", ""),
                Source.PERSON,
                null,
                false,
                null,
                List.of(rule.decisionId())));
        run.write("padding: $space-2;").verified();
        ActedRun later = desk.start("Pad another").follow(made);

        Decisions.Provenance provenance = desk.decisions.provenance(made.decisionId());

        assertThat(provenance.run().runId()).isEqualTo(run.id);
        assertThat(desk.decisions.provenance(citing.decisionId()).cites()).containsExactly(desk.now(rule));
        assertThat(provenance.usedIn()).extracting(RunSummary::runId).containsExactly(later.id);
    }

    @Test
    void listsAreFilteredAndPagedNewestFirst() {
        List<Decision> rules = Stream.of("a", "b", "c")
                .map(name -> desk.rule("Question " + name, name))
                .toList();
        Decision golden = desk.decisions.reroute(
                desk.decisions.promote(rules.get(0).decisionId()).decisionId(), AgentId.VERIFY);
        Decision deleted = desk.decisions.delete(rules.get(1).decisionId());

        assertThat(desk.decisions.list(Decisions.Filter.ALL, 1, 5)).containsExactly(deleted, golden);
        assertThat(desk.decisions.list(new Decisions.Filter(AgentId.VERIFY, null, true), 0, 5))
                .containsExactly(golden);
        assertThat(desk.decisions.list(new Decisions.Filter(null, DecisionStatus.RETIRED, null), 0, 5))
                .containsExactly(deleted);
        assertRefused(
                () -> desk.decisions.list(new Decisions.Filter(new AgentId("nobody"), null, null), 0, 5),
                PrecedentException.Kind.NOT_FOUND,
                "Choose one of");
    }

    private Decision superseding(Decision old, String chosen) {
        return desk.decisions.record(new Decisions.NewDecision(
                new Statement(QUESTION, chosen, ""), Source.PERSON, null, false, old.decisionId(), List.of()));
    }
}
