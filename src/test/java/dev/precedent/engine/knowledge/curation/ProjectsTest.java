package dev.precedent.engine.knowledge.curation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.engine.knowledge.TestKnowledge;
import dev.precedent.engine.knowledge.WithKnowledge;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.testing.TestMongo;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProjectsTest extends WithKnowledge {
    private static final String QUESTION = "How much padding do cards get?";

    @Override
    protected String database() {
        return TestMongo.freshName();
    }

    @Test
    void anotherProjectCannotReachADecisionEvenByItsId() {
        Decision rule = known.rule(QUESTION, "Use 8px");
        DecisionId id = rule.decisionId();
        try (TestKnowledge other = known.anotherProject()) {
            Stream.<Runnable>of(
                            () -> other.decisions.get(id),
                            () -> other.decisions.resolve(id.value()),
                            () -> other.decisions.delete(id),
                            () -> other.decisions.widen(id, true),
                            () -> other.decisions.provenance(id),
                            () -> other.worked(Subject.of(id)),
                            () -> other.start("Task").follow(rule))
                    .forEach(attempt -> assertRefused(attempt, PrecedentException.Kind.NOT_FOUND, "no decision"));
            assertThat(other.rule(QUESTION, "Use 8px").decisionId()).isNotEqualTo(id);
            assertThat(other.start("Task").decide("Something", rule).origin().cites())
                    .isEmpty();
        }
        assertThat(known.now(rule)).isEqualTo(rule);
    }

    @Test
    void aWidenedDecisionShowsAndGathersEvidenceEverywhereUntilItIsNarrowed() {
        Decision rule = known.decisions.widen(known.rule(QUESTION, "Use 8px").decisionId(), true);
        try (TestKnowledge other = known.anotherProject()) {
            assertThat(other.toFollow(QUESTION)).containsExactly(rule.decisionId());
            other.start("Pad the card").follow(rule).write("padding: 8px;").verified();

            assertThat(known.decisions
                            .widen(rule.decisionId(), false)
                            .evidence()
                            .successes())
                    .isEqualTo(1);
            assertThat(known.decisions.provenance(rule.decisionId()).usedIn()).isEmpty();
            assertThat(other.all()).isEmpty();
        }
    }
}
