package dev.precedent.engine.api;

import dev.precedent.model.live.Follower;
import dev.precedent.model.live.Following;
import dev.precedent.model.live.Subscription;

/// The project's change stream.
public interface Live {
    /// Returns at once. The follower hears a snapshot and then every change, through any loss of the connection.
    Subscription follow(Following following, Follower follower);

    /// Tells every window that a client did something.
    void announce(String client, String action, String detail);
}
