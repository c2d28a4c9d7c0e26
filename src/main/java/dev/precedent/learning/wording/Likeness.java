package dev.precedent.learning.wording;

import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import java.util.Set;
import java.util.stream.Stream;

/// How two decisions stand to each other. Vectors find the pairs, but "use 8px" and "use 4px" embed alike, so words
/// tell the kinds apart. In doubt it is a contradiction: a wrong merge would credit one rule with the other's record.
public enum Likeness {
    UNRELATED,
    TWINS,
    CONTRADICTION;

    /// Two decisions whose vectors have a lower cosine are not worth comparing.
    public static final double WORTH_COMPARING = 0.6;

    private static final double SAME_SUBJECT = 0.8;
    private static final double SAME_MEANING = 0.9;

    public static Likeness between(Decision one, Decision other, double cosine) {
        boolean sameQuestion = Wording.of(one.statement().question())
                .equals(Wording.of(other.statement().question()));
        Likeness likeness = between(one.statement(), other.statement(), sameQuestion, cosine);
        // A run's decision answers its own task, and two tasks may well have different answers.
        boolean bothByRuns =
                Stream.of(one, other).allMatch(made -> made.origin().source().kind() == Source.Kind.RUN);
        return likeness == CONTRADICTION && bothByRuns && !sameQuestion ? UNRELATED : likeness;
    }

    private static Likeness between(Statement one, Statement other, boolean sameQuestion, double cosine) {
        if (!sameQuestion && cosine < SAME_SUBJECT) {
            return UNRELATED;
        }
        Wording first = Wording.of(one.chosen());
        Wording second = Wording.of(other.chosen());
        if (opposes(first, second)
                || opposes(second, first)
                || differ(first.wanted().values(), second.wanted().values())) {
            return CONTRADICTION;
        }
        Set<String> these = first.wanted().all();
        Set<String> those = second.wanted().all();
        if (!differ(these, those)) {
            return cosine >= SAME_SUBJECT ? TWINS : UNRELATED;
        }
        if (swapsOneTerm(these, those)) {
            return CONTRADICTION;
        }
        if (cosine >= SAME_MEANING && 2 * shared(these, those) >= Math.min(these.size(), those.size())) {
            return TWINS;
        }
        return sameQuestion ? CONTRADICTION : UNRELATED;
    }

    private static boolean opposes(Wording banning, Wording wanting) {
        return shared(banning.banned().all(), wanting.wanted().all()) > 0;
    }

    /// Whether each has something that the other lacks.
    private static boolean differ(Set<String> these, Set<String> those) {
        return !these.containsAll(those) && !those.containsAll(these);
    }

    /// "Keep state in Redux" and "keep state in Zustand".
    private static boolean swapsOneTerm(Set<String> these, Set<String> those) {
        return these.size() == those.size() && shared(these, those) == these.size() - 1;
    }

    private static long shared(Set<String> these, Set<String> those) {
        return these.stream().filter(those::contains).count();
    }
}
