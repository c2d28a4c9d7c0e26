package dev.precedent.mongo;

import static java.util.Objects.requireNonNull;

import com.mongodb.ClientSessionOptions;
import com.mongodb.reactivestreams.client.ClientSession;
import com.mongodb.reactivestreams.client.MongoCollection;
import com.mongodb.reactivestreams.client.MongoDatabase;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Revision;
import dev.precedent.model.knowledge.Use;
import dev.precedent.model.live.Activity;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunSummary;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.bson.BsonDocument;
import org.bson.BsonValue;

/// Precedent's database, on which the stores and the feed are built.
///
/// Ask it for a collection at each use: the client behind them is replaced if the server moves.
public final class Database implements AutoCloseable {
    public static final String NAME = "ai-agents";

    private final Link link;
    private final String name;
    private final Format format;
    private final Set<BsonValue> strays = ConcurrentHashMap.newKeySet();
    private volatile String id = "";

    private Database(Link link, String name, Format format) {
        this.link = link;
        this.name = name;
        this.format = format;
    }

    /// Connects, migrates an older format, and makes whichever collections and indexes are missing.
    ///
    /// @param uri gives the connection string; it is asked again whenever the server stops answering
    public static Database open(Supplier<String> uri, String name) {
        return open(uri, name, Format.CURRENT);
    }

    static Database open(Supplier<String> uri, String name, Format format) {
        var database = new Database(new Link(uri), name, format);
        try {
            Deployment.require(database.mongo());
            database.prepare();
            return database;
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }

    /// Describes the server, or throws what opening it would. Writes nothing.
    public static String inspect(String uri, String name) {
        try (var database = new Database(new Link(() -> uri), name, Format.CURRENT)) {
            Deployment deployment = Deployment.require(database.mongo());
            database.format.check(database.mongo());
            return deployment.toString();
        }
    }

    @Override
    public void close() {
        link.close();
    }

    /// Also mends the database after a collection, or all of it, was dropped.
    void prepare() {
        id = format.stamp(this);
        Schema.ensure(mongo());
    }

    /// Differs between databases, even between two that had the same name and address.
    String id() {
        return id;
    }

    Link link() {
        return link;
    }

    MongoDatabase mongo() {
        return link.client().getDatabase(name);
    }

    MongoCollection<BsonDocument> documents(String collection) {
        return mongo().getCollection(collection, BsonDocument.class);
    }

    /// Read and written through [DecisionDocuments].
    MongoCollection<BsonDocument> decisions() {
        return documents(Schema.DECISIONS);
    }

    MongoCollection<RunSummary> runs() {
        return mongo().getCollection(Schema.RUNS, RunSummary.class);
    }

    MongoCollection<RecordedEvent> events() {
        return mongo().getCollection(Schema.EVENTS, RecordedEvent.class);
    }

    MongoCollection<Outcome> outcomes() {
        return mongo().getCollection(Schema.OUTCOMES, Outcome.class);
    }

    MongoCollection<LearnedPattern> patterns() {
        return mongo().getCollection(Schema.PATTERNS, LearnedPattern.class);
    }

    MongoCollection<Use> uses() {
        return mongo().getCollection(Schema.USES, Use.class);
    }

    MongoCollection<Revision> revisions() {
        return mongo().getCollection(Schema.REVISIONS, Revision.class);
    }

    MongoCollection<ReviewItem> reviews() {
        return mongo().getCollection(Schema.REVIEWS, ReviewItem.class);
    }

    MongoCollection<Activity> activity() {
        return mongo().getCollection(Schema.ACTIVITY, Activity.class);
    }

    /// Does the work as one transaction, as many times as that takes. It must have no effect outside the session.
    <T> T inTransaction(Function<ClientSession, T> work) {
        return new Transaction(link).run(work);
    }

    /// A session whose reads all see the database as it stands now. Close it.
    ClientSession snapshot() {
        ClientSession session = Await.one(link.client()
                .startSession(ClientSessionOptions.builder().snapshot(true).build()));
        try {
            // The session's first read fixes its instant.
            Await.done(documents(Format.COLLECTION).find(session));
            return session;
        } catch (RuntimeException e) {
            session.close();
            throw e;
        }
    }

    /// Notes a decision that awaits adoption.
    void noteStray(BsonDocument decision) {
        strays.add(requireNonNull(decision.get("_id")));
    }

    /// The `_id`s of the decisions that feeds have found to await adoption since this was last called.
    List<BsonValue> takeStrays() {
        return List.copyOf(strays).stream().filter(strays::remove).toList();
    }
}
