package dev.precedent.model.run;

/// What a task wants, as the model reads it.
public enum Need {
    /// Any change that is none of the others.
    FEATURE,
    RENAME,
    MOVE,
    DELETE,
    /// Something is broken, so the checks' output may say where.
    BUG,
    QUESTION;

    /// Whether it is about where a file or symbol is, what it is called, or whether it is there at all.
    public boolean isStructural() {
        return this == RENAME || this == MOVE || this == DELETE;
    }
}
