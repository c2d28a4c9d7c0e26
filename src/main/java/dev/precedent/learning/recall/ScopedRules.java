package dev.precedent.learning.recall;

import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Scope;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/// The rules in force that have a scope, grouped by it, so that a path is tried against each scope once.
final class ScopedRules {
    private final Map<Scope, Group> groups = new HashMap<>();

    /// The rules that share a scope.
    record Group(Scope scope, Predicate<String> admits, int nearness, Map<DecisionId, Decision> rules) {}

    void add(Decision decision) {
        if (decision.isInForce() && !decision.scope().isEmpty()) {
            groups.computeIfAbsent(
                            decision.scope(),
                            scope -> new Group(scope, scope.admitting(), scope.nearness(), new LinkedHashMap<>()))
                    .rules()
                    .put(decision.decisionId(), decision);
        }
    }

    void remove(Decision decision) {
        groups.computeIfPresent(decision.scope(), (_, group) -> {
            group.rules().remove(decision.decisionId());
            return group.rules().isEmpty() ? null : group;
        });
    }

    boolean admitsAny(Scope scope, List<String> paths) {
        Group known = groups.get(scope);
        return scope.isEmpty() || paths.stream().anyMatch(known == null ? scope.admitting() : known.admits());
    }

    Collection<Group> groups() {
        return groups.values();
    }
}
