package dev.precedent.model.eval;

import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.Example;
import dev.precedent.model.knowledge.Memories;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Statement;
import org.jspecify.annotations.Nullable;

/// Something that happened in a case's project before its task.
public sealed interface Teaching {
    /// A person recorded a decision.
    ///
    /// @param supersedes the position, from 1, of the earlier teaching that it replaces, or 0
    record Decided(
            Statement statement, Scope scope, @Nullable AgentId agent, boolean golden, int supersedes)
            implements Teaching {}

    /// A run changed a file, and a person judged it.
    ///
    /// @param approach what its expert decided, or an empty string to let the edit speak
    /// @param retry the file after a retry that followed the note and worked, or an empty string
    record Judged(Example edit, String approach, Result verdict, Note note, String retry) implements Teaching {}

    /// All that a real project knew.
    record Remembered(Memories memories) implements Teaching {}
}
