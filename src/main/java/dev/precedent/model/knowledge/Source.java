package dev.precedent.model.knowledge;

import org.jspecify.annotations.Nullable;

/// Who made a decision.
///
/// @param ref the run's id, the MCP client's name, or an imported row's `ref` or path
public record Source(Kind kind, @Nullable String ref) {
    public static final Source PERSON = new Source(Kind.PERSON, null);

    /// The door it came in by.
    public enum Kind {
        RUN,
        PERSON,
        MCP,
        IMPORT
    }

    /// Whether a person stands behind it, as opposed to a model.
    public boolean isHuman() {
        return kind == Kind.PERSON || kind == Kind.IMPORT;
    }
}
