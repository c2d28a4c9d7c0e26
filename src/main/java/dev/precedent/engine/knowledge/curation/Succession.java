package dev.precedent.engine.knowledge.curation;

import dev.precedent.engine.knowledge.Amendment;
import dev.precedent.engine.knowledge.Questions;
import dev.precedent.learning.guard.Guards;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.ReviewItem;
import java.util.List;

/// Passes the golden mark and the guard to the decision that takes another's place, so that neither lapses unseen.
final class Succession {
    private Succession() {}

    /// @param old as it was before it was replaced
    static void handOver(Amendment amendment, Decision old, DecisionId successor) {
        if (!old.golden() || !old.isCurrent()) {
            return;
        }
        Decision heir = amendment.require(successor);
        Guard guard = old.curation().guard();
        Guard own = heir.golden() ? heir.curation().guard() : null;
        if (guard != null && own != null && !guard.equals(own)) {
            throw PrecedentException.conflict(
                    "Decisions %s and %s have different guards, and one would be lost. Remove one of the guards first."
                            .formatted(old.decisionId().abbreviated(), successor.abbreviated()));
        }
        amendment.curate(
                successor,
                "took over from " + old.decisionId().abbreviated(),
                curation -> curation.withGolden(true).withNominated(false).withGuard(own == null ? guard : own));
        if (guard != null && own == null && mayContradict(guard, old, heir)) {
            amendment.ask(List.of(Questions.item(
                            amendment.project(),
                            ReviewItem.Kind.GUARD_IN_DOUBT,
                            List.of(successor),
                            old.decisionId().value(),
                            "It took this guard over from the decision that it replaced, and may ask for what the guard stops.",
                            amendment.now())
                    .withGuard(guard)));
        }
    }

    /// The new words spell out what is forbidden, or no longer what is required. Only a person can tell in what sense.
    private static boolean mayContradict(Guard guard, Decision old, Decision heir) {
        boolean spelled = Guards.isFoundIn(guard, heir.statement().chosen());
        return switch (guard.kind()) {
            case FORBIDDEN -> spelled;
            case REQUIRED -> !spelled && Guards.isFoundIn(guard, old.statement().chosen());
        };
    }
}
