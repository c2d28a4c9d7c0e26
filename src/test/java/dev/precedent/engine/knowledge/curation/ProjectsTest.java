package dev.precedent.engine.knowledge.curation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.engine.knowledge.AtDesk;
import dev.precedent.engine.knowledge.Desk;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.testing.TestMongo;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProjectsTest extends AtDesk {
    private static final String QUESTION = "How much padding do cards get?";

    @Override
    protected String database() {
        return TestMongo.freshName();
    }

    @Test
    void anotherProjectCannotReachADecisionEvenByItsId() {
        Decision rule = desk.rule(QUESTION, "Use 8px");
        DecisionId id = rule.decisionId();
        try (Desk other = desk.anotherProject()) {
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
        assertThat(desk.now(rule)).isEqualTo(rule);
    }

    @Test
    void aWidenedDecisionShowsAndGathersEvidenceEverywhereUntilItIsNarrowed() {
        Decision rule = desk.decisions.widen(desk.rule(QUESTION, "Use 8px").decisionId(), true);
        try (Desk other = desk.anotherProject()) {
            assertThat(other.toFollow(QUESTION)).containsExactly(rule.decisionId());
            other.start("Pad the card").follow(rule).write("padding: 8px;").verified();

            assertThat(desk.decisions.widen(rule.decisionId(), false).evidence().successes())
                    .isEqualTo(1);
            assertThat(desk.decisions.provenance(rule.decisionId()).usedIn()).isEmpty();
            assertThat(other.all()).isEmpty();
        }
    }
}
