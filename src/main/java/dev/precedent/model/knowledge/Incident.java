package dev.precedent.model.knowledge;

import static java.util.Objects.requireNonNull;

import dev.precedent.model.DecisionId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/// A time that a taught mistake was made again.
///
/// @param occasion a run, a decision, or a line that `check` flagged
public record Incident(Kind kind, DecisionId rule, Subject occasion, Instant at) {
    /// Who noticed.
    public enum Kind {
        /// The rule's guard, before any person had to.
        CAUGHT,
        /// A person, who gave the same correction again, or one that was then merged with it.
        REPEATED
    }

    /// Oldest first.
    ///
    /// @param uses those in which the rules caught or corrected something
    public static List<Incident> among(List<Use> uses, Map<DecisionId, Decision> rules) {
        var corrected = new HashSet<DecisionId>();
        var incidents = new ArrayList<Incident>();
        for (Use use : uses.stream().sorted(Comparator.comparing(Use::at)).toList()) {
            Decision rule = latest(requireNonNull(rules.get(use.decisionId())), rules);
            Origin origin = rule.origin();
            boolean taughtBefore = origin.createdAt().isBefore(use.at())
                    && !use.occasion().id().equals(origin.source().ref());
            if (use.role() == Use.Role.CAUGHT || !corrected.add(rule.decisionId()) || taughtBefore) {
                incidents.add(new Incident(
                        use.role() == Use.Role.CAUGHT ? Kind.CAUGHT : Kind.REPEATED,
                        rule.decisionId(),
                        use.occasion(),
                        use.at()));
            }
        }
        return List.copyOf(incidents);
    }

    /// Supersessions form no cycle, but another program may have written one.
    private static Decision latest(Decision first, Map<DecisionId, Decision> rules) {
        Decision rule = first;
        for (var seen = new HashSet<DecisionId>(); seen.add(rule.decisionId()); ) {
            rule = Optional.ofNullable(rule.curation().supersededBy())
                    .map(rules::get)
                    .orElse(rule);
        }
        return rule;
    }
}
