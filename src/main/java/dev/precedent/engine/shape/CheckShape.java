package dev.precedent.engine.shape;

import dev.precedent.engine.api.Checker;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Judgement;
import java.util.List;

/// What the guards make of a change.
///
/// @param faults where a guard could not be tried, each with the reason as its text
/// @param fixed the violations that rewrites have mended
/// @param guards how many there are
/// @param files how many the change has
public record CheckShape(
        List<Violation> violations,
        List<Violation> faults,
        List<Violation> fixed,
        List<String> warnings,
        int guards,
        int files) {
    /// A rule, and a place that breaks it.
    ///
    /// @param line 0 for a file as a whole
    /// @param binding false if the guard is on trial
    public record Violation(DecisionId decisionId, String rule, String path, int line, String text, boolean binding) {
        static List<Violation> listOf(List<Judgement.Breach> breaches) {
            return breaches.stream()
                    .map(breach -> new Violation(
                            breach.rule().decisionId(),
                            breach.rule().words(),
                            breach.where().path(),
                            breach.where().line(),
                            breach.where().detail(),
                            breach.rule().binding()))
                    .toList();
        }
    }

    public static CheckShape of(Checker.Checked checked) {
        Judgement judgement = checked.judgement();
        return new CheckShape(
                Violation.listOf(judgement.violations()),
                Violation.listOf(judgement.faults()),
                Violation.listOf(checked.fixed()),
                checked.warnings(),
                judgement.guards(),
                judgement.files());
    }
}
