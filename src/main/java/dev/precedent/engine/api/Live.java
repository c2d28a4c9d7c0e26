package dev.precedent.engine.api;

import dev.precedent.model.live.Follower;
import dev.precedent.model.live.Following;
import dev.precedent.model.live.Subscription;
import java.util.Set;

/// The project's change stream.
public interface Live {
    /// Returns at once. The follower hears a snapshot and then every change, through any loss of the connection.
    Subscription follow(Following following, Follower follower);

    /// A cursor for these topics from which a follower hears only what happens after this call, and no snapshot.
    String now(Set<Following.Topic> topics);

    /// Tells every window that a client did something.
    void announce(String client, String action, String detail);
}
