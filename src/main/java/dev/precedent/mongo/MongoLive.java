package dev.precedent.mongo;

import dev.precedent.engine.api.Live;
import dev.precedent.model.Id;
import dev.precedent.model.ProjectId;
import dev.precedent.model.Words;
import dev.precedent.model.live.Activity;
import dev.precedent.model.live.Follower;
import dev.precedent.model.live.Following;
import dev.precedent.model.live.Subscription;
import java.time.InstantSource;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/// One project's change stream. Each follower has a stream and a thread of its own, so none can hold another up.
public final class MongoLive implements Live, AutoCloseable {
    private static final int LONGEST_NAME = 100;
    private static final int LONGEST_DETAIL = 500;

    private final Database database;
    private final ProjectId project;
    private final InstantSource clock;
    private final Set<Feed> feeds = ConcurrentHashMap.newKeySet();

    public MongoLive(Database database, ProjectId project, InstantSource clock) {
        this.database = database;
        this.project = project;
        this.clock = clock;
    }

    @Override
    public Subscription follow(Following following, Follower follower) {
        var feed = new Feed(database, new Interest(project, following.topics()), following.cursor(), follower);
        feeds.add(feed);
        feed.start();
        return () -> {
            feeds.remove(feed);
            feed.stop();
        };
    }

    @Override
    public String now(Set<Following.Topic> topics) {
        return Feed.now(database, new Interest(project, topics)).toString();
    }

    @Override
    public void announce(String client, String action, String detail) {
        Await.done(database.activity()
                .insertOne(new Activity(
                        Id.randomValue(),
                        project,
                        Words.shorten(client, LONGEST_NAME),
                        Words.shorten(action, LONGEST_NAME),
                        Words.shorten(detail, LONGEST_DETAIL),
                        clock.instant())));
    }

    /// Ends every subscription.
    @Override
    public void close() {
        feeds.forEach(Feed::stop);
        feeds.clear();
    }
}
