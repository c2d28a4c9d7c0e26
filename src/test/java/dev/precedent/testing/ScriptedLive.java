package dev.precedent.testing;

import dev.precedent.engine.api.Live;
import dev.precedent.model.live.Change;
import dev.precedent.model.live.Follower;
import dev.precedent.model.live.Following;
import dev.precedent.model.live.Subscription;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/// A change stream whose every change a test chooses, for orders of events that a database gives only by chance.
public final class ScriptedLive implements Live {
    private final Queue<Change> openings;
    private final List<Follower> followers = new CopyOnWriteArrayList<>();

    /// Each follower in turn hears one of these first.
    public ScriptedLive(Change... openings) {
        this.openings = new ArrayDeque<>(List.of(openings));
    }

    @Override
    public Subscription follow(Following following, Follower follower) {
        followers.add(follower);
        follower.changed(openings.remove(), "");
        return () -> followers.remove(follower);
    }

    @Override
    public String now(Set<Following.Topic> topics) {
        throw new AssertionError("A scripted stream has no cursors");
    }

    @Override
    public void announce(String client, String action, String detail) {
        throw new AssertionError("Nothing was expected to be announced");
    }

    public void send(Change change) {
        followers.forEach(follower -> follower.changed(change, ""));
    }

    public int followers() {
        return followers.size();
    }
}
