package dev.precedent.model.eval;

import java.util.List;

/// What a trial's agents are given besides the task.
public enum Arm {
    /// No memory.
    NONE,
    /// The nearest memories by cosine alone, pasted into Implement's prompt.
    SIMILAR,
    /// Precedent as it is.
    FULL,
    /// No memory, but the right rule and the right files: what this model does when nothing has to be found.
    CEILING;

    public static final List<Arm> USUAL = List.of(NONE, SIMILAR, FULL);
}
