package dev.precedent.model.knowledge;

import java.util.HashSet;
import java.util.ArrayList;
import java.util.Map;
import java.time.Instant;
import java.util.Optional;
import java.util.Objects;
import java.util.List;
import java.util.Comparator;
import java.util.stream.Stream;
import dev.precedent.model.DecisionId;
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
            Decision rule = Stream.iterate(rules.get(use.decisionId()), Objects::nonNull, each -> Optional.ofNullable(each.curation().supersededBy()).map(rules::get).orElse(null))
                    .limit(rules.size()).reduce((_, successor) -> successor).orElseThrow();
            Origin origin = rule.origin();
            boolean taughtBefore = origin.createdAt().isBefore(use.at()) && !use.occasion().id().equals(origin.source().ref());
            if (use.role() == Use.Role.CAUGHT || !corrected.add(rule.decisionId()) || taughtBefore) {
                incidents.add(new Incident(use.role() == Use.Role.CAUGHT ? Kind.CAUGHT : Kind.REPEATED, rule.decisionId(), use.occasion(), use.at()));
            }
        }
        return List.copyOf(incidents);
    }
}
