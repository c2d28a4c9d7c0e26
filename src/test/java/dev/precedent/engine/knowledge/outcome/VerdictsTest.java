package dev.precedent.engine.knowledge.outcome;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.knowledge.ActedRun;
import dev.precedent.engine.knowledge.TestKnowledge;
import dev.precedent.engine.knowledge.WithKnowledge;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.RunStatus;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictsTest extends WithKnowledge {
    private static final String TASK = "Add padding to the card";
    private static final String NOTE = "Pad with the $space-* tokens, never px";

    /// The worked example of `docs/learning.md`.
    @Test
    void theWorkedExampleOfTheDocsHolds() {
        ActedRun first = known.start(TASK);
        Decision guess = first.decide("Pad the card by 12px");
        first.write("padding: 12px;").verified();
        assertThat(confidence(guess)).isEqualTo(0.6);

        known.failed(first.subject, NOTE);
        Decision rule = known.knowledge.remarksOn(first.id).corrections().getLast();
        assertThat(confidence(guess)).isEqualTo(0.25);
        assertThat(confidence(rule)).isEqualTo(0.75);

        ActedRun second = known.start("Space out the toolbar")
                .follow(rule)
                .write("gap: $space-2;")
                .verified();
        assertThat(confidence(rule)).isEqualTo(3.5 / 4.5);

        known.worked(second.subject);
        assertThat(confidence(rule)).isEqualTo(5.0 / 6);

        ActedRun third =
                known.start("Tint the banner").follow(rule).write("color: red;").unverified();
        known.failed(third.subject, null);
        assertThat(confidence(rule)).isEqualTo(5 / 6.5);

        known.verdicts.clear(third.subject, Judge.PERSON);
        assertThat(confidence(rule)).isEqualTo(5.0 / 6);
    }

    @Test
    void aVerdictMovesTheRunsDecisionsAndTheirPrecedentsAndNothingElse() {
        Decision cited = known.rule("How are cards padded?", "Use $space-2");
        known.rule("How are cards coloured?", "Use $surface");
        ActedRun run = known.start(TASK);
        Decision made = run.decide("Pad with $space-2", cited);
        run.write("padding: $space-2;").verified();

        assertThat(known.worked(run.subject).moves())
                .allMatch(move -> move.after().evidence().confidence()
                        > move.before().evidence().confidence())
                .extracting(move -> move.after().decisionId())
                .containsExactlyInAnyOrder(made.decisionId(), cited.decisionId());
    }

    @Test
    void repeatingAVerdictChangesNothing() {
        ActedRun run = finished();
        known.failed(run.subject, NOTE);
        List<Decision> once = known.all();

        assertThat(known.failed(run.subject, " " + NOTE + "\n").moves()).isEmpty();
        assertThat(known.verdicts.clear(run.subject, Judge.MCP).moves()).isEmpty();
        assertThat(known.all()).isEqualTo(once);
    }

    @Test
    void aVerdictOnADecisionOverridesItsRuns() {
        Decision sent = known.rule("How are cards padded?", "Use $space-2");
        ActedRun run = known.start(TASK);
        Decision made = run.decide("Pad with $space-2", sent);
        run.write("padding: $space-2;").verified();

        known.failed(Subject.of(made.decisionId()), null);
        known.worked(run.subject);

        assertThat(Stream.of(made, sent).map(each -> known.now(each).evidence()))
                .extracting(Evidence::successes, Evidence::failures)
                .containsExactly(tuple(0, 1), tuple(1, 0));
    }

    @Test
    void aPersonsRuleTurnsToAvoidOnlyByAPersonsVerdictOnItself() {
        Decision rule = known.rule("How are cards padded?", "Use $space-2");
        Subject itself = Subject.of(rule.decisionId());
        for (int n = 0; n < 3; n++) {
            known.failed(
                    known.start(TASK).follow(rule).write("padding: $space-2;").unverified().subject, null);
        }
        known.verdicts.give(itself, Judge.MCP, Result.FAILURE, null);
        assertThat(known.now(rule).evidence().avoidBecause()).isNull();

        known.failed(itself, "Too tight on phones");
        assertThat(known.now(rule).evidence().avoidBecause()).isEqualTo("Too tight on phones");
    }

    @ParameterizedTest
    @CsvSource({"RUNNING, is still running", "CANCELLED, did not finish (cancelled)", "ERROR, did not finish (error)"})
    void aRunThatDidNotFinishTakesNoVerdict(RunStatus status, String message) {
        ActedRun run = known.start(TASK).write("padding: 0;");
        if (!status.isActive()) {
            run.end(status);
        }

        assertRefused(() -> known.failed(run.subject, NOTE), PrecedentException.Kind.CONFLICT, message);
        assertThat(known.all()).isEmpty();
    }

    @Test
    void theNoteBecomesAnActiveDecisionInThePersonsWordsThatOutlivesARestart() {
        ActedRun run = finished();

        Verdicts.Learned learned = known.failed(run.subject, NOTE);

        Decision correction = known.knowledge.remarksOn(run.id).corrections().getLast();
        assertThat(learned.moves()).contains(new Verdicts.Move(null, correction));
        assertThat(correction.statement()).isEqualTo(new Statement(TASK, NOTE, ""));
        assertThat(correction.status()).isEqualTo(DecisionStatus.ACTIVE);
        assertThat(correction.agent()).isEqualTo(TestKnowledge.THEME);
        assertThat(correction.origin().files()).containsExactly("card.scss");
        assertThat(known.decisions.provenance(correction.decisionId()).run().runId())
                .isEqualTo(run.id);
        try (TestKnowledge restarted = known.anotherProcess()) {
            Recall recall = restarted.recall("Give the card more padding");
            assertThat(recall.follow()).extracting(Scored::item).containsExactly(correction);
            assertThat(recall.avoid())
                    .extracting(scored -> scored.item().evidence().avoidBecause())
                    .containsExactly(NOTE);
        }
    }

    @Test
    void notesAddUpAndFailedWithNoNoteKeepsThem() {
        ActedRun run = finished();
        known.failed(run.subject, "Keep the border");
        known.failed(run.subject, NOTE);

        assertThat(known.failed(run.subject, null).moves()).isEmpty();
        assertThat(notes(run)).containsExactlyInAnyOrder("Keep the border", NOTE);
    }

    @Test
    void aWithdrawnNoteCanBeFoundAndRestored() {
        ActedRun run = finished();
        known.failed(run.subject, NOTE);
        Decision note = known.knowledge.remarksOn(run.id).corrections().getLast();

        known.worked(run.subject);

        assertThat(known.now(note).status()).isEqualTo(DecisionStatus.RETIRED);
        known.decisions.restore(note.decisionId());
        assertThat(known.toFollow(TASK)).contains(note.decisionId());
    }

    @Test
    void aStandingIsPutBackWithJustItsOwnNotes() {
        ActedRun run = finished();
        known.failed(run.subject, "Keep the border");
        known.failed(run.subject, NOTE);
        Verdicts.Standing two = known.verdicts.standing(run.subject);

        known.failed(run.subject, "A slip of the hand");
        known.verdicts.restore(run.subject, two);
        assertThat(notes(run)).containsExactlyInAnyOrder("Keep the border", NOTE);

        known.worked(run.subject);
        known.verdicts.restore(run.subject, two);
        assertThat(notes(run)).containsExactlyInAnyOrder("Keep the border", NOTE);
    }

    @Test
    void puttingAStandingBackLeavesASupersededNoteSuperseded() {
        ActedRun run = finished();
        known.failed(run.subject, NOTE);
        Decision note = known.knowledge.remarksOn(run.id).corrections().getLast();
        known.decisions.supersede(
                note.decisionId(), known.rule(TASK, "Pad with $gap").decisionId());
        Verdicts.Standing before = known.verdicts.standing(run.subject);

        known.worked(run.subject);
        known.verdicts.restore(run.subject, before);

        assertThat(known.now(note).status()).isEqualTo(DecisionStatus.SUPERSEDED);
    }

    @Test
    void aWithdrawnNoteDoesNotHideTheWarningOfALaterFailedVerdict() {
        ActedRun run = finished();
        known.failed(run.subject, NOTE);
        known.worked(run.subject);

        known.failed(run.subject, null);

        assertThat(known.recall("Give the card more padding").avoid()).hasSize(1);
    }

    @Test
    void aNoteThatIsGivenAgainComesBackWithItsEvidence() {
        ActedRun run = finished();
        known.failed(run.subject, NOTE);
        Decision note = known.knowledge.remarksOn(run.id).corrections().getLast();
        run.retry().follow(note).write("padding: $space-2;").verified();
        known.verdicts.clear(run.subject, Judge.PERSON);

        known.failed(run.subject, NOTE);

        assertThat(known.knowledge
                        .remarksOn(run.id)
                        .corrections()
                        .getLast()
                        .evidence()
                        .successes())
                .isEqualTo(1);
    }

    @Test
    void aPromotedNoteIsKept() {
        ActedRun run = finished();
        known.failed(run.subject, NOTE);
        Decision golden = known.decisions.promote(
                known.knowledge.remarksOn(run.id).corrections().getLast().decisionId());

        known.failed(run.subject, "Also keep the border");
        assertThat(notes(run)).contains("Also keep the border");
        known.worked(run.subject);
        assertThat(known.now(golden)).isEqualTo(golden);
    }

    @Test
    void theSameNoteOnTwoRunsIsOneDecisionThatLastsAsLongAsEitherVerdict() {
        ActedRun first = finished();
        ActedRun second = finished();
        known.failed(first.subject, NOTE);
        known.failed(second.subject, NOTE);
        Decision note = known.knowledge.remarksOn(first.id).corrections().getLast();

        known.verdicts.clear(first.subject, Judge.PERSON);
        assertThat(known.knowledge.remarksOn(second.id).corrections()).contains(note);

        known.verdicts.clear(second.subject, Judge.PERSON);
        assertThat(known.now(note).status()).isEqualTo(DecisionStatus.RETIRED);
    }

    @Test
    void anMcpClientsNoteIsOnlyProposedAndGivesWayToAPersonsVerdict() {
        ActedRun run = finished();
        known.verdicts.give(run.subject, Judge.MCP, Result.FAILURE, NOTE);
        assertThat(known.knowledge.remarksOn(run.id).corrections().getLast().status())
                .isEqualTo(DecisionStatus.PROPOSED);

        known.worked(run.subject);
        assertThat(known.knowledge.remarksOn(run.id).corrections()).isEmpty();

        known.verdicts.clear(run.subject, Judge.PERSON);
        assertThat(known.knowledge
                        .remarksOn(run.id)
                        .corrections()
                        .getLast()
                        .origin()
                        .source()
                        .kind())
                .isEqualTo(Source.Kind.MCP);
    }

    @Test
    void aBlankNoteMakesNoEntryAndAnEndlessOneIsRefused() {
        ActedRun run = finished();

        assertRefused(
                () -> known.failed(run.subject, "x".repeat(Statement.LIMIT + 1)),
                PrecedentException.Kind.BAD_INPUT,
                "at most 20,000 characters");
        known.failed(run.subject, " \n");

        assertThat(known.all()).hasSize(1);
    }

    @Test
    void aSubjectIsNamedByAPrefixOrAsLast() {
        Decision rule = known.rule("How are cards padded?", "Use $space-2");
        assertRefused(() -> known.verdicts.resolve("last"), PrecedentException.Kind.NOT_FOUND, "You have no runs");
        ActedRun run = finished();

        assertThat(known.verdicts.resolve("last")).isEqualTo(run.subject);
        assertThat(known.verdicts.resolve(run.id.abbreviated())).isEqualTo(run.subject);
        assertThat(known.verdicts.resolve(rule.decisionId().abbreviated().toUpperCase(Locale.ROOT)))
                .isEqualTo(Subject.of(rule.decisionId()));
        assertRefused(() -> known.verdicts.resolve(".*"), PrecedentException.Kind.NOT_FOUND, "no run or decision");
    }

    private List<String> notes(ActedRun run) {
        return known.knowledge.remarksOn(run.id).corrections().stream()
                .map(note -> note.statement().chosen())
                .toList();
    }

    private ActedRun finished() {
        ActedRun run = known.start(TASK);
        run.decide("Pad the card by 12px");
        return run.write("padding: 12px;").verified();
    }

    private double confidence(Decision decision) {
        return known.now(decision).evidence().confidence();
    }
}
