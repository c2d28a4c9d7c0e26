package dev.precedent.learning.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.learning.Rules;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.Example;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.knowledge.Use;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class TrackRecordTest {
    private static final String SEED = "20240607";
    private static final Decision RULE = Rules.byPerson("Spacing?", "Use $space-2");
    private static final Decision GUESS = Rules.byRun("run0", "Spacing?", "Use 8px");
    private static final DecisionId CITING = new DecisionId("citing");
    private static final Subject NEW_RUN = Subject.of(new RunId("new"));

    record History(Decision decision, List<Use> uses, List<Outcome> outcomes) {
        Evidence evidence() {
            return new TrackRecord(uses, outcomes).evidence(decision);
        }

        History with(Outcome outcome) {
            return new History(
                    decision,
                    uses,
                    Stream.concat(outcomes.stream(), Stream.of(outcome)).toList());
        }

        History citedOnceMore(boolean shown) {
            Use use = Use.cited(decision.decisionId(), NEW_RUN, Rules.THEME, null, Instant.ofEpochSecond(99))
                    .inDiff(shown, null);
            return new History(
                    decision, Stream.concat(uses.stream(), Stream.of(use)).toList(), outcomes);
        }
    }

    @Provide
    Arbitrary<History> histories() {
        return Arbitraries.of(RULE, GUESS)
                .flatMap(decision -> Combinators.combine(
                                uses(decision)
                                        .list()
                                        .ofMaxSize(8)
                                        .uniqueElements(use -> List.of(use.occasion(), use.agent())),
                                outcomes(decision)
                                        .list()
                                        .ofMaxSize(12)
                                        .uniqueElements(outcome -> List.of(outcome.subject(), outcome.judge())))
                        .as((uses, outcomes) -> new History(decision, uses, outcomes)));
    }

    @Provide
    Arbitrary<Judge> judges() {
        return Arbitraries.of(Judge.CHECKS, Judge.MCP, Judge.PERSON);
    }

    @Property(seed = SEED, tries = 400)
    void theOrderOfUsesAndVerdictsMakesNoDifference(@ForAll("histories") History history, @ForAll long seed) {
        var uses = new ArrayList<>(history.uses());
        var outcomes = new ArrayList<>(history.outcomes());
        Collections.shuffle(uses, new Random(seed));
        Collections.shuffle(outcomes, new Random(seed));

        assertThat(new History(history.decision(), uses, outcomes).evidence()).isEqualTo(history.evidence());
    }

    @Property(seed = SEED, tries = 200)
    void whatWasComputedBeforeLeavesNoTrace(@ForAll("histories") History history, @ForAll("histories") History other) {
        var stale = new History(history.decision().with(other.evidence()), history.uses(), history.outcomes());

        assertThat(stale.evidence()).isEqualTo(history.evidence());
    }

    @Property(seed = SEED, tries = 200)
    void confidenceIsNeverCertainAndEachOccasionCountsOnce(@ForAll("histories") History history) {
        Evidence evidence = history.evidence();
        long occasions = history.uses().stream().map(Use::occasion).distinct().count();

        assertThat(evidence.confidence()).isStrictlyBetween(0.0, 1.0);
        assertThat((long) evidence.successes() + evidence.failures()).isLessThanOrEqualTo(occasions + 1);
        assertThat((long) evidence.usageCount()).isLessThanOrEqualTo(occasions);
    }

    @Property(seed = SEED, tries = 200)
    void workedRaisesAndFailedLowers(
            @ForAll("histories") History history, @ForAll("judges") Judge judge, @ForAll boolean shown) {
        History cited = history.citedOnceMore(shown);

        assertThat(cited.evidence().confidence())
                .isEqualTo(history.evidence().confidence())
                .isLessThan(confidence(cited, judge, Result.SUCCESS))
                .isGreaterThan(confidence(cited, judge, Result.FAILURE));
    }

    @Property(seed = SEED, tries = 200)
    void aPrecedentThatDoesNotShowGetsLessCreditAndLessBlame(
            @ForAll("histories") History history, @ForAll("judges") Judge judge) {
        History shown = history.citedOnceMore(true);
        History unshown = history.citedOnceMore(false);

        assertThat(confidence(unshown, judge, Result.SUCCESS)).isLessThan(confidence(shown, judge, Result.SUCCESS));
        assertThat(confidence(unshown, judge, Result.FAILURE)).isGreaterThan(confidence(shown, judge, Result.FAILURE));
    }

    @Property(seed = SEED, tries = 200)
    void aPersonsVerdictReplacesAndOutweighsTheOthers(
            @ForAll("histories") History history, @ForAll Result person, @ForAll Result others) {
        History cited = history.citedOnceMore(true);
        History judged = cited.with(verdict(Judge.CHECKS, others)).with(verdict(Judge.MCP, others));

        assertThat(judged.with(verdict(Judge.PERSON, person)).evidence())
                .isEqualTo(cited.with(verdict(Judge.PERSON, person)).evidence());
        assertThat(confidence(cited, Judge.PERSON, Result.SUCCESS))
                .isGreaterThan(confidence(cited, Judge.MCP, Result.SUCCESS));
        assertThat(confidence(cited, Judge.MCP, Result.SUCCESS))
                .isGreaterThan(confidence(cited, Judge.CHECKS, Result.SUCCESS));
    }

    @Property(seed = SEED, tries = 200)
    void anMcpClientsWordAloneBacksNothing(@ForAll("histories") History history) {
        List<Outcome> clients = history.outcomes().stream()
                .filter(outcome -> outcome.judge() == Judge.MCP)
                .toList();

        assertThat(new History(history.decision(), history.uses(), clients)
                        .evidence()
                        .backed())
                .isFalse();
    }

    @Property(seed = SEED, tries = 200)
    void goldenIsNeverAvoided(@ForAll("histories") History history) {
        Decision golden = history.decision().with(history.decision().curation().withGolden(true));

        assertThat(new History(golden, history.uses(), history.outcomes())
                        .evidence()
                        .avoidBecause())
                .isNull();
    }

    @Property(seed = SEED, tries = 200)
    void runsNeverTurnAPersonsRuleToAvoid(@ForAll("histories") History history) {
        List<Outcome> onRuns = history.outcomes().stream()
                .filter(outcome -> outcome.subject().kind() == Subject.Kind.RUN)
                .toList();
        Decision rule = history.decision().with(Curation.declared(DecisionStatus.ACTIVE));

        assertThat(new History(rule, history.uses(), onRuns).evidence().avoidBecause())
                .isNull();
    }

    @Property(seed = SEED, tries = 400)
    void aFailedRunNeverSuppliesTheExample(@ForAll("histories") History history) {
        List<String> failed = history.outcomes().stream()
                .filter(outcome -> outcome.judge() == Judge.PERSON && outcome.result() == Result.FAILURE)
                .map(outcome -> outcome.subject().id())
                .toList();

        assertThat(Optional.ofNullable(history.evidence().example())
                        .map(Example::task)
                        .filter(failed::contains))
                .isEmpty();
    }

    private static double confidence(History history, Judge judge, Result result) {
        return history.with(verdict(judge, result)).evidence().confidence();
    }

    private static Outcome verdict(Judge judge, Result result) {
        return new Outcome(Rules.PROJECT, NEW_RUN, judge, result, null, List.of(), "tests", Instant.ofEpochSecond(100));
    }

    private static Arbitrary<Subject> runs() {
        return Arbitraries.integers().between(0, 4).map(number -> Subject.of(new RunId("run" + number)));
    }

    /// Few enough for ties to be common.
    private static Arbitrary<Instant> times() {
        return Arbitraries.integers().between(0, 3).map(Instant::ofEpochSecond);
    }

    private static Arbitrary<Use> uses(Decision decision) {
        return Combinators.combine(
                        runs(),
                        Arbitraries.of(Rules.THEME, AgentId.IMPLEMENT),
                        Arbitraries.of(Use.Role.MADE, Use.Role.FOLLOWED, Use.Role.CITED),
                        Arbitraries.of(true, false),
                        times())
                .as((run, agent, role, shown, at) -> new Use(
                        decision.decisionId(),
                        run,
                        agent,
                        role,
                        role == Use.Role.CITED ? CITING : null,
                        shown,
                        new Example(run.id(), "a.scss", "", agent.value()),
                        false,
                        at));
    }

    private Arbitrary<Outcome> outcomes(Decision decision) {
        Arbitrary<Subject> subjects = Arbitraries.oneOf(
                runs(), runs(), Arbitraries.of(Subject.of(decision.decisionId()), Subject.of(CITING)));
        return Combinators.combine(
                        subjects,
                        judges(),
                        Arbitraries.of(Result.class),
                        Arbitraries.of("a note", "another").injectNull(0.5),
                        times())
                .as((subject, judge, result, note, at) ->
                        new Outcome(Rules.PROJECT, subject, judge, result, note, List.of(), "tests", at));
    }
}
