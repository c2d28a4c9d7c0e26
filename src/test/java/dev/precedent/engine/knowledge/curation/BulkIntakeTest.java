package dev.precedent.engine.knowledge.curation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.engine.knowledge.Intake;
import dev.precedent.engine.knowledge.TestKnowledge;
import dev.precedent.engine.knowledge.WithKnowledge;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Progress;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Revision;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BulkIntakeTest extends WithKnowledge {
    @Test
    void progressStartsBeforeTheFirstBatch() {
        var done = new ArrayList<Long>();

        known.wiring.intake().add(List.of(draft("Which radius?", "8px")), (_, count, _) -> done.add(count));

        assertThat(done).containsExactly(0L, 1L);
    }

    @Test
    void addingTheSameDraftsAgainAddsOnlyWhatIsNew() {
        Intake intake = known.wiring.intake();
        Intake.Draft first = draft("Which colour do buttons have in the dark theme?", "The accent token");
        intake.add(List.of(first), Progress.SILENT);
        Decision stored = known.decisions.get(first.id());

        intake.add(List.of(first, draft("How are REST endpoints versioned?", "In the URL path")), Progress.SILENT);

        assertThat(intake.all())
                .contains(stored)
                .extracting(Decision::agent)
                .containsExactlyInAnyOrder(TestKnowledge.THEME, TestKnowledge.API);
    }

    @Test
    void aRevisionKeepsEvidenceAndGoldAndIsInTheHistory() {
        Intake intake = known.wiring.intake();
        Intake.Draft draft = draft("Which database?", "SQLite");
        intake.add(List.of(draft), Progress.SILENT);
        known.worked(Subject.of(draft.id()));
        Decision before = known.decisions.promote(draft.id());
        var revised = new Statement("Which database?", "PostgreSQL", "");

        intake.revise(
                List.of(new Intake.Revising(draft.id(), "imported again", decision -> decision.with(revised))),
                Progress.SILENT);

        assertThat(known.now(before))
                .extracting(Decision::statement, Decision::evidence, Decision::golden)
                .containsExactly(revised, before.evidence(), true);
        assertThat(intake.history(draft.id()))
                .extracting(Revision::action)
                .containsExactly("imported again", "promoted");
    }

    @Test
    void theLinkThatWouldCloseACycleIsLeftOut() {
        DecisionId one = known.rule("Which database?", "SQLite").decisionId();
        DecisionId other = known.rule("Which queue?", "Kafka").decisionId();

        known.wiring.intake().revise(List.of(link(one, other), link(other, one)), Progress.SILENT);

        assertThat(known.all())
                .extracting(Decision::status)
                .containsExactly(DecisionStatus.ACTIVE, DecisionStatus.SUPERSEDED);
    }

    @Test
    void anImportOfManyLookAlikesDoesNotFloodTheQueue() {
        List<Intake.Draft> drafts = IntStream.range(0, 120)
                .mapToObj(n -> draft("How wide is the gap?", "Use " + n + "px"))
                .toList();

        known.wiring.intake().add(drafts.subList(0, 60), Progress.SILENT);
        known.wiring.intake().add(drafts.subList(60, 120), Progress.SILENT);

        assertThat(known.all()).hasSize(120);
        assertThat(known.reviews.open()).hasSize(25);
    }

    private static Intake.Revising link(DecisionId old, DecisionId successor) {
        return new Intake.Revising(
                old, "superseded", decision -> decision.with(decision.curation().withSupersededBy(successor)));
    }

    private static Intake.Draft draft(String question, String chosen) {
        return new Intake.Draft(
                DecisionId.random(),
                new Statement(question, chosen, ""),
                new Source(Source.Kind.IMPORT, null),
                null,
                Curation.declared(DecisionStatus.ACTIVE));
    }
}
