package dev.precedent.model.knowledge;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/// Who made a decision.
///
/// @param ref the run's id, the MCP client's name, or an imported row's `ref` or path
/// @param line where it stands in that file, if it is an instruction of a rules file or a style guide
public record Source(
        Kind kind, @Nullable String ref, @Nullable Integer line) {
    public static final Source PERSON = new Source(Kind.PERSON, null);

    /// The door it came in by.
    public enum Kind {
        RUN,
        PERSON,
        MCP,
        IMPORT,
        /// Drawn from a line of an agent's that a person rewrote.
        REWRITE
    }

    public Source(Kind kind, @Nullable String ref) {
        this(kind, ref, null);
    }

    public boolean isInstruction() {
        return line != null;
    }

    /// The ref, with the line if there is one: `AGENTS.md:12`.
    public String place() {
        return requireNonNullElse(ref, "") + (line == null ? "" : ":" + line);
    }

    /// Whether a person stands behind it, as opposed to a model.
    public boolean isHuman() {
        return kind == Kind.PERSON || kind == Kind.IMPORT;
    }
}
