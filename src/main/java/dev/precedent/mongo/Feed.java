package dev.precedent.mongo;

import com.mongodb.client.model.changestream.FullDocument;
import com.mongodb.client.model.changestream.FullDocumentBeforeChange;
import dev.precedent.model.Cancelled;
import dev.precedent.model.Id;
import dev.precedent.model.live.Change;
import dev.precedent.model.live.Follower;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.bson.BsonDocument;
import org.bson.BsonTimestamp;
import org.bson.Document;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Flux;

/// One follower's feed: a snapshot, then every change since, through any fault.
///
/// There are only two ways to recover. After an outage it resumes from its cursor. After anything else, such as a lost
/// oplog or a dropped collection, it forgets the cursor and starts again with a snapshot.
final class Feed {
    private static final Logger LOG = LoggerFactory.getLogger(Feed.class);

    /// How long the server holds a request while nothing happens. It answers at once when something does.
    private static final long IDLE_SECONDS = 10;

    private static final Duration FIRST_PAUSE = Duration.ofMillis(50);
    private static final int MOST_DOUBLINGS = 8;

    private final Database database;
    private final Interest interest;
    private final Follower follower;
    private final Thread thread = Thread.ofVirtual().name("feed").unstarted(this::run);
    private volatile boolean stopped;
    private @Nullable Cursor cursor;
    private boolean connected = true;
    private int failures;

    Feed(Database database, Interest interest, @Nullable String cursor, Follower follower) {
        this.database = database;
        this.interest = interest;
        this.follower = follower;
        this.cursor = cursor == null ? null : Cursor.parse(cursor).orElse(null);
    }

    static Cursor now(Database database, Interest interest) {
        BsonTimestamp time = Await.one(database.mongo().runCommand(new Document("ping", 1)))
                .get("operationTime", BsonTimestamp.class);
        return new Cursor(stream(database, interest), time, "");
    }

    void start() {
        thread.start();
    }

    void stop() {
        stopped = true;
        thread.interrupt();
    }

    private void run() {
        while (isWanted()) {
            try {
                if (failures > 0) {
                    Await.pause(FIRST_PAUSE.multipliedBy(1L << Math.min(failures - 1, MOST_DOUBLINGS)));
                }
                awaitServer();
                watch(cursor != null && canResume(cursor) ? cursor : snapshot());
            } catch (Cancelled _) {
                // Unless it was stopped, the interrupt was one that the follower left behind.
                Thread.interrupted();
            } catch (RuntimeException e) {
                recover(e);
            }
        }
    }

    private boolean isWanted() {
        return !stopped && !database.link().isClosed();
    }

    private void awaitServer() {
        if (!database.link().isUp()) {
            setConnected(false);
            Await.done(database.link().when(true));
        }
    }

    /// A cursor from another database, or from the future, would skip changes without a word.
    private boolean canResume(Cursor from) {
        Cursor now = now(database, interest);
        setConnected(true);
        return from.stream().equals(now.stream()) && from.time().compareTo(now.time()) <= 0;
    }

    private Cursor snapshot() {
        cursor = null;
        database.prepare();
        Snapshots.Taken taken = new Snapshots(database, interest).take();
        setConnected(true);
        var start = new Cursor(stream(database, interest), taken.time(), "");
        tell(taken.changes(), start);
        return start;
    }

    /// Returns when the server goes away.
    private void watch(Cursor from) {
        var changes = new StreamEvents(database, interest);
        Await.each(Flux.from(open(from)).takeUntilOther(database.link().when(false)), event -> {
            tell(changes.of(event), from.after(event));
            failures = 0;
        });
        setConnected(false);
    }

    private Publisher<BsonDocument> open(Cursor from) {
        return from.position(database.mongo().watch(interest.pipeline()))
                .fullDocument(FullDocument.WHEN_AVAILABLE)
                .fullDocumentBeforeChange(FullDocumentBeforeChange.WHEN_AVAILABLE)
                .maxAwaitTime(IDLE_SECONDS, TimeUnit.SECONDS)
                .withDocumentClass(BsonDocument.class);
    }

    private void recover(RuntimeException fault) {
        if (!isWanted()) {
            return;
        }
        boolean outage = DriverFaults.isOutage(fault) || !database.link().isUp();
        if (outage) {
            failures = 1;
            setConnected(false);
        } else if (cursor != null) {
            LOG.info("The feed starts again from a snapshot: {}", fault.getMessage());
            failures = fault instanceof StreamEvents.Gap ? 1 : failures + 1;
            cursor = null;
        } else {
            LOG.warn("The feed cannot take a snapshot: {}", fault.getMessage());
            failures++;
            setConnected(false);
        }
    }

    private static String stream(Database database, Interest interest) {
        return Id.derivedValue(database.id(), interest.toString());
    }

    private void setConnected(boolean up) {
        if (connected != up) {
            connected = up;
            deliver(new Change.Connection(up));
        }
    }

    /// Only the last of the changes carries the new cursor, so that resuming between two of them loses neither.
    private void tell(List<Change> changes, Cursor next) {
        changes.stream().limit(Math.max(0, changes.size() - 1)).forEach(this::deliver);
        cursor = next;
        if (!changes.isEmpty()) {
            deliver(changes.getLast());
        }
    }

    private void deliver(Change change) {
        try {
            if (isWanted()) {
                follower.changed(change, cursor == null ? "" : cursor.toString());
            }
        } catch (RuntimeException e) {
            if (!stopped) {
                LOG.warn("A follower failed on a {}", change.getClass().getSimpleName(), e);
            }
        }
    }
}
