package dev.precedent.model.knowledge;

import java.util.List;
import java.util.stream.Stream;

/// What the guards make of a change.
///
/// @param faults where a guard could not be tried, each with the reason as its text
/// @param guards how many there are
/// @param files how many the change has
public record Judgement(List<Breach> violations, List<Breach> faults, int guards, int files) {
    /// A rule, and a place.
    public record Breach(GuardedRule rule, GuardViolation where) {
        /// Fit to be shown or stored.
        public Breach masked() {
            return new Breach(rule, where.masked());
        }

        /// The same for two versions of one rule.
        public String key() {
            return rule.words() + "\0" + where.place();
        }
    }

    /// The violations and the faults of binding guards, either of which stops a change.
    public List<Breach> binding() {
        return Stream.concat(violations.stream(), faults.stream())
                .filter(breach -> breach.rule().binding())
                .toList();
    }
}
