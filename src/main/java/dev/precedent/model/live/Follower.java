package dev.precedent.model.live;

/// Hears a project's changes in order, on one thread of the feed's own.
@FunctionalInterface
public interface Follower {
    /// Hears one change.
    ///
    /// @param cursor where to start again so as to miss nothing after this change
    void changed(Change change, String cursor);
}
