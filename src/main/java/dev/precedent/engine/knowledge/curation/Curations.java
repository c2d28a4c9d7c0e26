package dev.precedent.engine.knowledge.curation;

import dev.precedent.engine.knowledge.Amendment;
import dev.precedent.learning.guard.Guards;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.knowledge.Use;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The changes that a person makes to a decision's standing, whichever door they come through.
public final class Curations {
    private Curations() {}

    public static void promote(Amendment amendment, DecisionId id) {
        requireCurrent(amendment.require(id), "promoted");
        amendment.curate(id, "promoted", curation -> curation.withGolden(true).withNominated(false));
    }

    public static void demote(Amendment amendment, DecisionId id) {
        amendment.curate(id, "demoted", curation -> curation.withGolden(false));
    }

    public static void delete(Amendment amendment, DecisionId id) {
        amendment.curate(id, "deleted", curation -> curation.withDeleted(true));
    }

    public static void guard(Amendment amendment, DecisionId id, @Nullable Guard guard) {
        if (guard != null) {
            Guards.validate(guard);
        }
        requireGuardInScope(amendment.curate(
                id, guard == null ? "guard removed" : "guard set", curation -> curation.withGuard(guard)));
    }

    static void scope(Amendment amendment, DecisionId id, Scope scope) {
        requireGuardInScope(amendment.curate(
                id,
                scope.isEmpty() ? "scope cleared" : "scope set to " + Words.shorten(scope.toString(), 120),
                curation -> curation.withScope(scope)));
    }

    /// A guard holds only within its rule's scope, and one that could never fire must not pass for a guard.
    private static void requireGuardInScope(Decision rule) {
        Guard guard = rule.curation().guard();
        if (guard != null && !rule.curation().scope().mayMeet(Scope.of(List.of(guard.glob())))) {
            throw PrecedentException.conflict(
                    "The guard is on %s, and the rule's scope, %s, has no such file. Widen the scope, or change the guard."
                            .formatted(guard.glob(), rule.curation().scope()));
        }
    }

    /// The successor is offered from now on, even if nothing had proven it yet.
    public static void supersede(Amendment amendment, DecisionId old, DecisionId successor) {
        Decision replaced = amendment.require(old);
        if (replace(amendment, old, successor, "superseded by ")) {
            amendment.curate(successor, "made active in place of " + old.abbreviated(), Curation::affirmed);
            Succession.handOver(amendment, replaced, successor);
        }
    }

    public static void merge(Amendment amendment, DecisionId duplicate, DecisionId kept) {
        Decision folded = amendment.require(duplicate);
        if (!replace(amendment, duplicate, kept, "merged into ")) {
            return;
        }
        if (folded.curation().declaredStatus() == DecisionStatus.ACTIVE) {
            amendment.curate(kept, "made active in place of " + duplicate.abbreviated(), Curation::affirmed);
        }
        Succession.handOver(amendment, folded, kept);
        amendment.change(
                kept, "took in the scope and examples of " + duplicate.abbreviated(), now -> now.alsoFor(folded));
        amendment.use(List.of(Use.of(kept, Subject.of(duplicate), folded.agent(), Use.Role.ABSORBED, amendment.now())));
    }

    static void reroute(Amendment amendment, DecisionId id, AgentId agent) {
        amendment.change(
                id,
                "re-routed to " + agent,
                decision -> decision.with(new Placement(
                        decision.placement().project(),
                        decision.placement().allProjects(),
                        agent,
                        Placement.RoutedBy.PERSON)));
    }

    static void revert(Amendment amendment, Decision before, Decision after) {
        DecisionId id = before.decisionId();
        if (standAlike(before, after)) {
            return;
        }
        if (!standAlike(amendment.require(id), after)
                || leadsTo(amendment, before.curation().supersededBy(), id)) {
            throw PrecedentException.conflict("The decision has been changed again since, so that was not undone.");
        }
        amendment.change(
                id, "last change undone", now -> now.with(before.curation()).with(before.placement()));
    }

    private static boolean standAlike(Decision one, Decision other) {
        return one.curation().equals(other.curation()) && one.placement().equals(other.placement());
    }

    private static boolean leadsTo(Amendment amendment, @Nullable DecisionId successor, DecisionId id) {
        var passed = new HashSet<DecisionId>();
        for (DecisionId next = successor; next != null && passed.add(next); ) {
            List<Decision> found = amendment.find(List.of(next));
            next = found.isEmpty() ? null : found.getFirst().curation().supersededBy();
        }
        return passed.contains(id);
    }

    /// Returns false if it was done already. A current decision has no successor, so no cycle can form.
    private static boolean replace(Amendment amendment, DecisionId old, DecisionId successor, String action) {
        if (old.equals(successor)) {
            throw PrecedentException.badInput("A decision cannot take its own place. Name two different decisions.");
        }
        DecisionId earlier = amendment.require(old).curation().supersededBy();
        if (successor.equals(earlier)) {
            return false;
        }
        if (earlier != null) {
            throw PrecedentException.conflict(
                    "Decision %s was replaced by %s already. Replace that one, or restore it first."
                            .formatted(old.abbreviated(), earlier.abbreviated()));
        }
        requireCurrent(amendment.require(successor), "put in another's place");
        amendment.curate(old, action + successor.abbreviated(), curation -> curation.withSupersededBy(successor));
        return true;
    }

    private static void requireCurrent(Decision decision, String action) {
        if (!decision.isCurrent()) {
            throw PrecedentException.conflict("Decision %s is %s, so it cannot be %s. Restore it first."
                    .formatted(decision.decisionId().abbreviated(), Words.of(decision.status()), action));
        }
    }
}
