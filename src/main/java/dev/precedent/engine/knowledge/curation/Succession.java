package dev.precedent.engine.knowledge.curation;

import dev.precedent.engine.knowledge.Amendment;
import dev.precedent.engine.knowledge.Questions;
import dev.precedent.learning.guard.Guards;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.ReviewItem;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/// Passes the scope, the golden mark and the guard to the decision that takes another's place, so that none lapses
/// unseen.
final class Succession {
    private Succession() {}

    /// @param old as it was before it was replaced
    static void handOver(Amendment amendment, Decision old, DecisionId successor) {
        amendment.curate(
                successor,
                "took the scope of " + old.decisionId().abbreviated(),
                curation ->
                        curation.withScope(curation.scope().or(old.curation().scope())));
        if (!old.golden() || !old.isCurrent()) {
            return;
        }
        Decision heir = amendment.require(successor);
        Guard guard = old.curation().guard();
        Guard own = heir.golden() ? heir.curation().guard() : null;
        if (!heir.curation().scope().isEmpty()) {
            // A golden rule must not come to hold for fewer files because its successor was learned in one package.
            amendment.curate(
                    successor,
                    "scope widened",
                    curation -> curation.withScope(curation.scope().plus(old.scope())));
        }
        if (clash(old, heir)) {
            throw PrecedentException.conflict(
                    "Decisions %s and %s have different guards, and one would be lost. Remove one of the guards first."
                            .formatted(old.decisionId().abbreviated(), successor.abbreviated()));
        }
        amendment.curate(
                successor,
                "took over from " + old.decisionId().abbreviated(),
                curation -> curation.withGolden(true).withNominated(false).withGuard(own == null ? guard : own));
        if (old.placement().allProjects()) {
            amendment.change(
                    successor,
                    "widened to all projects",
                    now -> now.with(now.placement().withAllProjects(true)));
        }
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

    /// A file cannot lift a guard. If it ends a guarded decision and no successor can take that over, the decision
    /// stays in force, and a person is asked.
    ///
    /// @param old as it was before the import
    static void afterImport(Amendment amendment, Decision old) {
        Decision now = amendment.require(old.decisionId());
        if (!old.golden() || !old.isCurrent() || now.isCurrent()) {
            return;
        }
        Optional<Decision> heir =
                lastInLine(amendment, now).filter(last -> last.status() == DecisionStatus.ACTIVE && !clash(old, last));
        if (heir.isPresent()) {
            handOver(amendment, old, heir.get().decisionId());
        } else if (old.curation().guard() != null) {
            amendment.curate(old.decisionId(), "kept in force for its guard", _ -> old.curation());
            amendment.ask(List.of(Questions.item(
                    amendment.project(),
                    ReviewItem.Kind.ENDED_BY_IMPORT,
                    List.of(old.decisionId()),
                    "",
                    "An imported file says that it no longer holds. Its guard holds until you retire it.",
                    amendment.now())));
        }
    }

    private static Optional<Decision> lastInLine(Amendment amendment, Decision first) {
        var passed = new HashSet<DecisionId>();
        Optional<Decision> last = Optional.of(first);
        for (DecisionId next = first.curation().supersededBy(); next != null && passed.add(next); ) {
            last = amendment.find(List.of(next)).stream().findAny();
            next = last.map(found -> found.curation().supersededBy()).orElse(null);
        }
        return last;
    }

    private static boolean clash(Decision old, Decision heir) {
        Guard guard = old.curation().guard();
        Guard own = heir.golden() ? heir.curation().guard() : null;
        return guard != null && own != null && !guard.saysSameAs(own);
    }

    /// The new words spell out what is forbidden, or no longer what is required. Only a person can tell in what sense.
    private static boolean mayContradict(Guard guard, Decision old, Decision heir) {
        boolean spelled = Guards.isFoundIn(guard, heir.statement().chosen());
        return switch (guard.kind()) {
            case FORBIDDEN, NEVER_EDIT -> spelled;
            case REQUIRED -> !spelled && Guards.isFoundIn(guard, old.statement().chosen());
        };
    }
}
