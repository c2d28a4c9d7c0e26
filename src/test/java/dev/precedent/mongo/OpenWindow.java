package dev.precedent.mongo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.precedent.engine.api.Live;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.live.Follower;
import dev.precedent.model.live.Following;
import dev.precedent.model.live.Subscription;
import dev.precedent.testing.TestApp;
import dev.precedent.ui.TestWindow;
import dev.precedent.ui.state.ProjectState;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// The live state that the window draws from, on a feed that can be cut and taken up again from its cursor.
final class OpenWindow implements Live {
    private final Database database;
    private final Live live;
    private final ProjectState state = new ProjectState();
    private Follower follower;
    private Subscription feed;
    private volatile String cursor;

    /// Returns once it has its first snapshot. Closing `live` ends it.
    OpenWindow(Database database, Live live) {
        this.database = database;
        this.live = live;
        TestWindow.onFx(() -> state.follow(this));
        await().atMost(TestApp.PATIENCE).until(() -> TestWindow.onFx(state.loaded()::get));
    }

    void missesWhatHappensIn(Runnable absence) {
        feed.close();
        absence.run();
        follow(new Following(Following.VISIBLE.topics(), cursor), follower);
    }

    /// The database must hold just the one project.
    void assertEndsEqualToDatabase() {
        List<Decision> decisions = Await.all(database.decisions().find()).stream()
                .flatMap(document -> DecisionDocuments.read(document).stream())
                .toList();
        List<Object> stored = rows(
                Await.all(database.runs().find()),
                decisions,
                Await.all(database.patterns().find()),
                Await.all(database.outcomes().find()),
                Await.all(database.reviews().find()));
        await().atMost(TestApp.PATIENCE)
                .untilAsserted(
                        () -> assertThat(TestWindow.onFx(this::shown)).containsExactlyInAnyOrderElementsOf(stored));
    }

    @Override
    public Subscription follow(Following following, Follower window) {
        follower = window;
        feed = live.follow(following, (change, at) -> {
            cursor = at;
            window.changed(change, at);
        });
        return feed;
    }

    @Override
    public String now(Set<Following.Topic> topics) {
        return live.now(topics);
    }

    @Override
    public void announce(String client, String action, String detail) {
        live.announce(client, action, detail);
    }

    private List<Object> shown() {
        return rows(
                state.runs().copy(),
                state.decisions().copy(),
                state.patterns().copy(),
                state.outcomes().copy(),
                state.reviews().copy());
    }

    private static List<Object> rows(List<?>... tables) {
        return Stream.of(tables).<Object>flatMap(List::stream).toList();
    }
}
