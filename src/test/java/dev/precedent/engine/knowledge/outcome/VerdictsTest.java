package dev.precedent.engine.knowledge.outcome;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.knowledge.ActedRun;
import dev.precedent.engine.knowledge.AtDesk;
import dev.precedent.engine.knowledge.Desk;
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

class VerdictsTest extends AtDesk {
    private static final String TASK = "Add padding to the card";
    private static final String NOTE = "Pad with the $space-* tokens, never px";

    /// The worked example of `docs/learning.md`.
    @Test
    void theWorkedExampleOfTheDocsHolds() {
        ActedRun first = desk.start(TASK);
        Decision guess = first.decide("Pad the card by 12px");
        first.write("padding: 12px;").verified();
        assertThat(confidence(guess)).isEqualTo(0.6);

        desk.failed(first.subject, NOTE);
        Decision rule = desk.ledger.remarksOn(first.id).corrections().getLast();
        assertThat(confidence(guess)).isEqualTo(0.25);
        assertThat(confidence(rule)).isEqualTo(0.75);

        ActedRun second = desk.start("Space out the toolbar")
                .follow(rule)
                .write("gap: $space-2;")
                .verified();
        assertThat(confidence(rule)).isEqualTo(3.5 / 4.5);

        desk.worked(second.subject);
        assertThat(confidence(rule)).isEqualTo(5.0 / 6);

        ActedRun third =
                desk.start("Tint the banner").follow(rule).write("color: red;").unverified();
        desk.failed(third.subject, null);
        assertThat(confidence(rule)).isEqualTo(5 / 6.5);

        desk.verdicts.clear(third.subject, Judge.PERSON);
        assertThat(confidence(rule)).isEqualTo(5.0 / 6);
    }

    @Test
    void aVerdictMovesTheRunsDecisionsAndTheirPrecedentsAndNothingElse() {
        Decision cited = desk.rule("How are cards padded?", "Use $space-2");
        desk.rule("How are cards coloured?", "Use $surface");
        ActedRun run = desk.start(TASK);
        Decision made = run.decide("Pad with $space-2", cited);
        run.write("padding: $space-2;").verified();

        assertThat(desk.worked(run.subject).moves())
                .allMatch(move -> move.after().evidence().confidence()
                        > move.before().evidence().confidence())
                .extracting(move -> move.after().decisionId())
                .containsExactlyInAnyOrder(made.decisionId(), cited.decisionId());
    }

    @Test
    void repeatingAVerdictChangesNothing() {
        ActedRun run = finished();
        desk.failed(run.subject, NOTE);
        List<Decision> once = desk.all();

        assertThat(desk.failed(run.subject, " " + NOTE + "\n").moves()).isEmpty();
        assertThat(desk.verdicts.clear(run.subject, Judge.MCP).moves()).isEmpty();
        assertThat(desk.all()).isEqualTo(once);
    }

    @Test
    void aVerdictOnADecisionOverridesItsRuns() {
        Decision sent = desk.rule("How are cards padded?", "Use $space-2");
        ActedRun run = desk.start(TASK);
        Decision made = run.decide("Pad with $space-2", sent);
        run.write("padding: $space-2;").verified();

        desk.failed(Subject.of(made.decisionId()), null);
        desk.worked(run.subject);

        assertThat(Stream.of(made, sent).map(each -> desk.now(each).evidence()))
                .extracting(Evidence::successes, Evidence::failures)
                .containsExactly(tuple(0, 1), tuple(1, 0));
    }

    @Test
    void aPersonsRuleTurnsToAvoidOnlyByAPersonsVerdictOnItself() {
        Decision rule = desk.rule("How are cards padded?", "Use $space-2");
        Subject itself = Subject.of(rule.decisionId());
        for (int n = 0; n < 3; n++) {
            desk.failed(
                    desk.start(TASK).follow(rule).write("padding: $space-2;").unverified().subject, null);
        }
        desk.verdicts.give(itself, Judge.MCP, Result.FAILURE, null);
        assertThat(desk.now(rule).evidence().avoidBecause()).isNull();

        desk.failed(itself, "Too tight on phones");
        assertThat(desk.now(rule).evidence().avoidBecause()).isEqualTo("Too tight on phones");
    }

    @ParameterizedTest
    @CsvSource({"RUNNING, is still running", "CANCELLED, did not finish (cancelled)", "ERROR, did not finish (error)"})
    void aRunThatDidNotFinishTakesNoVerdict(RunStatus status, String message) {
        ActedRun run = desk.start(TASK).write("padding: 0;");
        if (!status.isActive()) {
            run.end(status);
        }

        assertRefused(() -> desk.failed(run.subject, NOTE), PrecedentException.Kind.CONFLICT, message);
        assertThat(desk.all()).isEmpty();
    }

    @Test
    void theNoteBecomesAnActiveDecisionInThePersonsWordsThatOutlivesARestart() {
        ActedRun run = finished();

        Verdicts.Learned learned = desk.failed(run.subject, NOTE);

        Decision correction = desk.ledger.remarksOn(run.id).corrections().getLast();
        assertThat(learned.moves()).contains(new Verdicts.Move(null, correction));
        assertThat(correction.statement()).isEqualTo(new Statement(TASK, NOTE, ""));
        assertThat(correction.status()).isEqualTo(DecisionStatus.ACTIVE);
        assertThat(correction.agent()).isEqualTo(Desk.THEME);
        assertThat(correction.origin().files()).containsExactly("card.scss");
        assertThat(desk.decisions.provenance(correction.decisionId()).run().runId())
                .isEqualTo(run.id);
        try (Desk restarted = desk.anotherProcess()) {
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
        desk.failed(run.subject, "Keep the border");
        desk.failed(run.subject, NOTE);

        assertThat(desk.failed(run.subject, null).moves()).isEmpty();
        assertThat(notes(run)).containsExactlyInAnyOrder("Keep the border", NOTE);
    }

    @Test
    void aWithdrawnNoteCanBeFoundAndRestored() {
        ActedRun run = finished();
        desk.failed(run.subject, NOTE);
        Decision note = desk.ledger.remarksOn(run.id).corrections().getLast();

        desk.worked(run.subject);

        assertThat(desk.now(note).status()).isEqualTo(DecisionStatus.RETIRED);
        desk.decisions.restore(note.decisionId());
        assertThat(desk.toFollow(TASK)).contains(note.decisionId());
    }

    @Test
    void aStandingIsPutBackWithJustItsOwnNotes() {
        ActedRun run = finished();
        desk.failed(run.subject, "Keep the border");
        desk.failed(run.subject, NOTE);
        Verdicts.Standing two = desk.verdicts.standing(run.subject);

        desk.failed(run.subject, "A slip of the hand");
        desk.verdicts.restore(run.subject, two);
        assertThat(notes(run)).containsExactlyInAnyOrder("Keep the border", NOTE);

        desk.worked(run.subject);
        desk.verdicts.restore(run.subject, two);
        assertThat(notes(run)).containsExactlyInAnyOrder("Keep the border", NOTE);
    }

    @Test
    void puttingAStandingBackLeavesASupersededNoteSuperseded() {
        ActedRun run = finished();
        desk.failed(run.subject, NOTE);
        Decision note = desk.ledger.remarksOn(run.id).corrections().getLast();
        desk.decisions.supersede(
                note.decisionId(), desk.rule(TASK, "Pad with $gap").decisionId());
        Verdicts.Standing before = desk.verdicts.standing(run.subject);

        desk.worked(run.subject);
        desk.verdicts.restore(run.subject, before);

        assertThat(desk.now(note).status()).isEqualTo(DecisionStatus.SUPERSEDED);
    }

    @Test
    void aWithdrawnNoteDoesNotHideTheWarningOfALaterFailedVerdict() {
        ActedRun run = finished();
        desk.failed(run.subject, NOTE);
        desk.worked(run.subject);

        desk.failed(run.subject, null);

        assertThat(desk.recall("Give the card more padding").avoid()).hasSize(1);
    }

    @Test
    void aNoteThatIsGivenAgainComesBackWithItsEvidence() {
        ActedRun run = finished();
        desk.failed(run.subject, NOTE);
        Decision note = desk.ledger.remarksOn(run.id).corrections().getLast();
        run.retry().follow(note).write("padding: $space-2;").verified();
        desk.verdicts.clear(run.subject, Judge.PERSON);

        desk.failed(run.subject, NOTE);

        assertThat(desk.ledger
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
        desk.failed(run.subject, NOTE);
        Decision golden = desk.decisions.promote(
                desk.ledger.remarksOn(run.id).corrections().getLast().decisionId());

        desk.failed(run.subject, "Also keep the border");
        assertThat(notes(run)).contains("Also keep the border");
        desk.worked(run.subject);
        assertThat(desk.now(golden)).isEqualTo(golden);
    }

    @Test
    void theSameNoteOnTwoRunsIsOneDecisionThatLastsAsLongAsEitherVerdict() {
        ActedRun first = finished();
        ActedRun second = finished();
        desk.failed(first.subject, NOTE);
        desk.failed(second.subject, NOTE);
        Decision note = desk.ledger.remarksOn(first.id).corrections().getLast();

        desk.verdicts.clear(first.subject, Judge.PERSON);
        assertThat(desk.ledger.remarksOn(second.id).corrections()).contains(note);

        desk.verdicts.clear(second.subject, Judge.PERSON);
        assertThat(desk.now(note).status()).isEqualTo(DecisionStatus.RETIRED);
    }

    @Test
    void anMcpClientsNoteIsOnlyProposedAndGivesWayToAPersonsVerdict() {
        ActedRun run = finished();
        desk.verdicts.give(run.subject, Judge.MCP, Result.FAILURE, NOTE);
        assertThat(desk.ledger.remarksOn(run.id).corrections().getLast().status())
                .isEqualTo(DecisionStatus.PROPOSED);

        desk.worked(run.subject);
        assertThat(desk.ledger.remarksOn(run.id).corrections()).isEmpty();

        desk.verdicts.clear(run.subject, Judge.PERSON);
        assertThat(desk.ledger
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
                () -> desk.failed(run.subject, "x".repeat(Statement.LIMIT + 1)),
                PrecedentException.Kind.BAD_INPUT,
                "at most 20,000 characters");
        desk.failed(run.subject, " \n");

        assertThat(desk.all()).hasSize(1);
    }

    @Test
    void aSubjectIsNamedByAPrefixOrAsLast() {
        Decision rule = desk.rule("How are cards padded?", "Use $space-2");
        assertRefused(() -> desk.verdicts.resolve("last"), PrecedentException.Kind.NOT_FOUND, "You have no runs");
        ActedRun run = finished();

        assertThat(desk.verdicts.resolve("last")).isEqualTo(run.subject);
        assertThat(desk.verdicts.resolve(run.id.abbreviated())).isEqualTo(run.subject);
        assertThat(desk.verdicts.resolve(rule.decisionId().abbreviated().toUpperCase(Locale.ROOT)))
                .isEqualTo(Subject.of(rule.decisionId()));
        assertRefused(() -> desk.verdicts.resolve(".*"), PrecedentException.Kind.NOT_FOUND, "no run or decision");
    }

    private List<String> notes(ActedRun run) {
        return desk.ledger.remarksOn(run.id).corrections().stream()
                .map(note -> note.statement().chosen())
                .toList();
    }

    private ActedRun finished() {
        ActedRun run = desk.start(TASK);
        run.decide("Pad the card by 12px");
        return run.write("padding: 12px;").verified();
    }

    private double confidence(Decision decision) {
        return desk.now(decision).evidence().confidence();
    }
}
