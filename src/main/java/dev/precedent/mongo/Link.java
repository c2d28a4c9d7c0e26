package dev.precedent.mongo;

import com.mongodb.ConnectionString;
import com.mongodb.MongoClientSettings;
import com.mongodb.MongoException;
import com.mongodb.ReadPreference;
import com.mongodb.WriteConcern;
import com.mongodb.connection.TransportSettings;
import com.mongodb.event.ClusterDescriptionChangedEvent;
import com.mongodb.event.ClusterListener;
import com.mongodb.reactivestreams.client.MongoClient;
import com.mongodb.reactivestreams.client.MongoClients;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import java.time.Duration;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

/// The connection to the server, and whether it is up.
///
/// While it is down, the source of the connection string is asked again. That is what restarts a private server, and
/// what finds it on its new port if the old one was taken meanwhile.
final class Link implements AutoCloseable {
    static final String APPLICATION = "precedent";

    private static final Logger LOG = LoggerFactory.getLogger(Link.class);

    /// How long an operation waits for a server: long enough for a restart or an election.
    private static final long PATIENCE_SECONDS = 15;

    private static final Duration RETRY = Duration.ofSeconds(3);

    private final Supplier<String> locator;
    private final Sinks.Many<Boolean> up = Sinks.many().replay().latestOrDefault(false);
    private final Thread keeper = Thread.ofVirtual().name("mongo-link").unstarted(this::keepUp);
    private volatile String uri;
    private volatile MongoClient client;
    private volatile boolean closed;
    private volatile long lastOutage = System.nanoTime() - Duration.ofDays(1).toNanos();
    private volatile boolean down;
    private boolean answered;

    Link(Supplier<String> locator) {
        this.locator = locator;
        this.uri = locator.get();
        this.client = connect(uri);
        keeper.start();
    }

    MongoClient client() {
        return client;
    }

    boolean isUp() {
        return client.getClusterDescription().hasWritableServer();
    }

    /// Whether the server has gone away since it first answered, and has not been back for this long.
    boolean wasDownWithin(Duration time) {
        return down || System.nanoTime() - lastOutage < time.toNanos();
    }

    boolean isClosed() {
        return closed;
    }

    /// Emits as soon as there is, or is not, a server that takes writes.
    Mono<Boolean> when(boolean isUp) {
        return up.asFlux().filter(state -> state == isUp).next();
    }

    @Override
    public void close() {
        closed = true;
        keeper.interrupt();
        synchronized (this) {
            client.close();
        }
    }

    private void keepUp() {
        try {
            Await.done(when(true));
            while (true) {
                Await.done(when(false));
                relocate();
                Await.done(when(true).take(RETRY));
            }
        } catch (Cancelled _) {
            LOG.debug("The link is closed");
        }
    }

    private void relocate() {
        try {
            String found = locator.get();
            synchronized (this) {
                Cancelled.check();
                if (!found.equals(uri)) {
                    MongoClient old = client;
                    uri = found;
                    client = connect(found);
                    old.close();
                }
            }
        } catch (PrecedentException e) {
            LOG.warn("MongoDB is still down: {}", e.getMessage());
        }
    }

    private void note(boolean writable) {
        if (down) {
            lastOutage = System.nanoTime();
        }
        answered |= writable;
        down = answered && !writable;
        up.tryEmitNext(writable).orThrow();
    }

    private MongoClient connect(String address) {
        ClusterListener listener = new ClusterListener() {
            @Override
            public void clusterDescriptionChanged(ClusterDescriptionChangedEvent event) {
                synchronized (up) {
                    if (address.equals(uri)) {
                        note(event.getNewDescription().hasWritableServer());
                    }
                }
            }
        };
        return MongoClients.create(MongoClientSettings.builder()
                .applicationName(APPLICATION)
                .transportSettings(transport())
                .applyToClusterSettings(cluster -> cluster.serverSelectionTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                        .addClusterListener(listener))
                // Every follower of the feed keeps a connection to itself.
                .applyToConnectionPoolSettings(pool -> pool.maxSize(0).maxConnectionIdleTime(5, TimeUnit.MINUTES))
                .applyConnectionString(parse(address))
                .writeConcern(WriteConcern.MAJORITY)
                .readPreference(ReadPreference.primary())
                .codecRegistry(Codecs.REGISTRY)
                .build());
    }

    /// The driver's own threads refuse work once the client is closed, and a connection that was being opened just
    /// then ends in a stack trace on standard error. These let it finish.
    private static TransportSettings transport() {
        var threads = new ThreadPoolExecutor(
                0,
                Integer.MAX_VALUE,
                1,
                TimeUnit.MINUTES,
                new SynchronousQueue<>(),
                Thread.ofPlatform().daemon().name("mongo-io").factory(),
                (late, _) -> Thread.startVirtualThread(late));
        return TransportSettings.asyncBuilder().executorService(threads).build();
    }

    /// The driver's complaints quote the string, password and all, so none of them is passed on.
    private static ConnectionString parse(String address) {
        try {
            return new ConnectionString(address);
        } catch (IllegalArgumentException | MongoException _) {
            throw PrecedentException.badInput("PRECEDENT_MONGO_URI is not a usable connection string. Write it as"
                    + " mongodb://user:password@host:27017/?replicaSet=name, with any of @ : / ? # % in the password"
                    + " percent-encoded.");
        }
    }
}
