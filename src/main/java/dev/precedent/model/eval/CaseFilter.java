package dev.precedent.model.eval;

import dev.precedent.model.Glob;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import java.util.List;

/// Which of a suite's cases are meant.
///
/// @param patterns ids or globs; none means every case
public record CaseFilter(List<String> patterns, Portion portion) {
    public static final CaseFilter ALL = new CaseFilter(List.of(), Portion.ALL);

    /// The cases to tune on, those set aside, or both.
    public enum Portion {
        TUNING,
        HELD_OUT,
        ALL;

        public boolean includes(Case.Labels labels) {
            return this == ALL || labels.heldOut() == (this == HELD_OUT);
        }

        /// Whoever tunes must not see how a held-out case fared, unless they ask for just those.
        public boolean reveals(Case.Labels labels) {
            return this == HELD_OUT || !labels.heldOut();
        }
    }

    /// Refuses a pattern that matches nothing, so that a slip does not pass for a smaller suite.
    public List<Case> from(Suite suite) {
        for (String pattern : patterns) {
            if (suite.cases().stream().noneMatch(each -> new Glob(pattern).matches(each.id()))) {
                throw PrecedentException.badInput("No case of %s matches \"%s\". Give ids or globs, such as %s."
                        .formatted(
                                suite.name(),
                                Words.shorten(pattern, 60),
                                suite.cases().getFirst().id()));
            }
        }
        List<Case> cases = suite.cases().stream()
                .filter(each -> portion.includes(each.labels()))
                .filter(each -> patterns.isEmpty()
                        || patterns.stream().anyMatch(pattern -> new Glob(pattern).matches(each.id())))
                .toList();
        if (cases.isEmpty()) {
            throw PrecedentException.badInput(
                    "None of those cases is in the %s part. Choose another part.".formatted(Words.of(portion)));
        }
        return cases;
    }
}
