package dev.precedent.engine.shape;

import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A rule's guard.
///
/// @param when what calls for a required pattern, or null if every file does
/// @param within how near to that the pattern must be
/// @param fix the rewrite of a match, or null if there is none
/// @param binding false while it is on trial
/// @param existing how many places in the repository it flagged when it was last changed; null if they were not counted
public record GuardShape(
        String glob,
        Guard.Kind kind,
        String pattern,
        Guard.Reads reads,
        @Nullable String when,
        Guard.@Nullable Within within,
        List<String> unless,
        @Nullable String fix,
        boolean binding,
        @Nullable Integer existing,
        int catches) {
    static @Nullable GuardShape of(Decision rule) {
        Guard guard = rule.curation().guard();
        return guard == null ? null : of(guard, rule.golden(), rule.evidence().catches());
    }

    /// One that no rule has yet.
    static @Nullable GuardShape ofNullable(@Nullable Guard guard) {
        return guard == null ? null : of(guard, false, 0);
    }

    static GuardShape of(Guard guard, boolean binding, int catches) {
        Guard.When when = guard.when();
        return new GuardShape(
                guard.glob(),
                guard.kind(),
                guard.pattern(),
                guard.reads(),
                when == null ? null : when.pattern(),
                when == null ? null : when.within(),
                guard.unless(),
                guard.fix(),
                binding,
                guard.making().existing(),
                catches);
    }
}
