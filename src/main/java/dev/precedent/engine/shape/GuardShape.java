package dev.precedent.engine.shape;

import dev.precedent.model.knowledge.Guard;
import org.jspecify.annotations.Nullable;

/// A golden decision's guard.
public record GuardShape(String glob, Guard.Kind kind, String pattern) {
    static @Nullable GuardShape ofNullable(@Nullable Guard guard) {
        return guard == null ? null : new GuardShape(guard.glob(), guard.kind(), guard.pattern());
    }
}
