package dev.precedent.engine.implement;

import dev.precedent.prompt.Briefing;

/// What the experts, the docs and the project's knowledge have to say to Implement.
public interface ImplementAdvice {
    /// For the task as a whole.
    Briefing onTheTask();

    /// For an edit of this file. Its owner is consulted first, if that has not been done.
    Briefing on(String path);
}
