package dev.precedent.model.eval;

import java.util.List;

/// What a trial's agents are given besides the task.
public enum Arm {
    /// No memory.
    NONE,
    /// The nearest memories by cosine alone, as rules for every file.
    SIMILAR,
    /// Precedent as it is.
    FULL,
    /// The same, after a person has promoted each guard that was drawn from what the case taught.
    GUARDS,
    /// The right rule alone, and the right files pinned: what this model does when nothing has to be found.
    CEILING;

    public static final List<Arm> USUAL = List.of(NONE, SIMILAR, FULL);
}
