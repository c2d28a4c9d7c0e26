package dev.precedent.learning.guard;

import dev.precedent.model.knowledge.Guard;
import java.util.List;
import java.util.function.IntPredicate;

/// A compiled pattern.
sealed interface Finder permits CodePattern, TextPattern {
    static Finder of(Guard.Reads reads, String pattern) {
        return reads == Guard.Reads.CODE ? CodePattern.of(pattern) : new TextPattern(reads, pattern);
    }

    /// False if a glance at the text rules out a match.
    boolean mayBeIn(SourceText file);

    /// In order.
    ///
    /// @param lines those that a match must be on if it cannot span lines
    List<Found> in(SourceText file, IntPredicate lines);

    /// A match's replacement.
    String rewrite(String fix, Found match);

    /// Refuses a rewrite that has a hole which the pattern lacks.
    void requireHolesOf(String fix);

    default List<Found> in(SourceText file) {
        return in(file, _ -> true);
    }
}
