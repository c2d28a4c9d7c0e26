package dev.precedent.engine.api;

import dev.precedent.model.Progress;
import dev.precedent.model.live.Subscription;

/// Work for the model that nothing waits on: summaries of long docs, and names for patterns.
public interface Chores {
    /// Does all that is pending now; returns how many things that was.
    int catchUp(Progress progress);

    /// Keeps doing them, and scanning for things to review, while this process lives. Gives way to runs.
    Subscription inBackground(Progress progress);
}
