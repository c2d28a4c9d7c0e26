package dev.precedent.mongo;

import static com.mongodb.client.model.Indexes.ascending;
import static java.util.stream.Collectors.toMap;

import com.mongodb.client.model.ChangeStreamPreAndPostImagesOptions;
import com.mongodb.client.model.CreateCollectionOptions;
import com.mongodb.client.model.Filters;
import com.mongodb.client.model.IndexModel;
import com.mongodb.client.model.IndexOptions;
import com.mongodb.reactivestreams.client.MongoDatabase;
import dev.precedent.model.PrecedentException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.bson.BsonDocument;
import org.bson.Document;
import org.bson.conversions.Bson;
import org.jspecify.annotations.Nullable;

/// The collections and their indexes.
final class Schema {
    static final String RUNS = "runs";
    static final String EVENTS = "events";
    static final String DECISIONS = "decisions";
    static final String OUTCOMES = "outcomes";
    static final String PATTERNS = "patterns";
    static final String USES = "uses";
    static final String REVISIONS = "revisions";
    static final String REVIEWS = "reviews";
    static final String ACTIVITY = "activity";
    static final String SUMMARIES = "summaries";
    static final String READINGS = "readings";
    static final String PASSAGES = "passages";
    static final String ACCEPTANCES = "acceptances";
    static final String WITHDRAWALS = "withdrawals";
    static final String CLONES = "clones";
    static final String TURNS = "turns";

    static final int NAMESPACE_EXISTS = 48;

    private static final long ACTIVITY_DAYS = 7;
    private static final long PASSAGE_DAYS = 90;

    private static final String IMAGES = "changeStreamPreAndPostImages";

    /// The feed needs these documents as they stood before and after each change: that is how it knows whose
    /// document was deleted, and which projects one has just left.
    private static final Set<String> WITH_IMAGES = Set.of(RUNS, DECISIONS, OUTCOMES, PATTERNS, REVIEWS);

    private static final Map<String, List<IndexModel>> INDEXES = Map.ofEntries(
            Map.entry(RUNS, List.of(index("project", "createdAt", "_id"), index("project", "status"))),
            Map.entry(EVENTS, List.of(index("runId", "sequence"))),
            Map.entry(
                    DECISIONS,
                    List.of(
                            uniqueText("decisionId"),
                            index("identity"),
                            index("project", "createdAt", "decisionId"),
                            index("allProjects", "createdAt", "decisionId"),
                            index("supersededBy"),
                            index("project", "status", "source.kind"),
                            index("embeddingModel"),
                            only(Filters.eq("golden", true), "project", "golden"),
                            only(Filters.exists("guard.glob"), "guard.glob"),
                            only(Filters.exists("receipts.sha256"), "project", "status"),
                            only(Filters.gt("successes", 0), "project", "routedToAgent", "createdAt", "decisionId"),
                            only(
                                    Filters.gt("successes", 0),
                                    "project",
                                    "routedToAgent",
                                    "successes",
                                    "createdAt",
                                    "decisionId"))),
            Map.entry(OUTCOMES, List.of(index("project"), index("subject.id"))),
            Map.entry(WITHDRAWALS, List.of(index("subject"))),
            Map.entry(CLONES, List.of(index("project"))),
            Map.entry(PATTERNS, List.of(index("project"))),
            Map.entry(USES, List.of(index("decisionId"), index("occasion.id"), index("through"), index("role"))),
            Map.entry(REVISIONS, List.of(index("decisionId", "version"))),
            Map.entry(REVIEWS, List.of(index("project", "dismissed"), index("decisions"), index("runId"))),
            Map.entry(READINGS, List.of(index("project", "agent"))),
            Map.entry(PASSAGES, List.of(expiring(PASSAGE_DAYS))),
            Map.entry(ACTIVITY, List.of(expiring(ACTIVITY_DAYS))));

    private Schema() {}

    /// Whether the collection belongs in a backup, as opposed to being about this one database.
    static boolean holdsData(String collection) {
        return !collection.equals(Format.COLLECTION) && !collection.equals(TURNS) && !collection.startsWith("system.");
    }

    /// How long after its `at` a document of the collection is deleted.
    static Optional<Duration> lifetime(String collection) {
        return INDEXES.getOrDefault(collection, List.of()).stream()
                .flatMap(index -> Stream.ofNullable(index.getOptions().getExpireAfter(TimeUnit.SECONDS)))
                .map(Duration::ofSeconds)
                .findAny();
    }

    /// Makes whatever is missing. Any number of processes may do so at once.
    static void ensure(MongoDatabase mongo) {
        Map<String, BsonDocument> options = Await.all(mongo.listCollections(BsonDocument.class)).stream()
                .collect(toMap(found -> found.getString("name").getValue(), found -> found.getDocument("options")));
        INDEXES.forEach((name, indexes) -> {
            if (WITH_IMAGES.contains(name) && !hasImages(options.get(name))) {
                keepImages(mongo, name);
            }
            createIndexes(mongo, name, indexes);
        });
    }

    private static boolean hasImages(@Nullable BsonDocument options) {
        return options != null
                && options.isDocument(IMAGES)
                && options.getDocument(IMAGES).getBoolean("enabled").getValue();
    }

    private static void keepImages(MongoDatabase mongo, String name) {
        try {
            Await.done(mongo.createCollection(
                    name,
                    new CreateCollectionOptions()
                            .changeStreamPreAndPostImagesOptions(new ChangeStreamPreAndPostImagesOptions(true))));
        } catch (PrecedentException e) {
            if (DriverFaults.code(e) != NAMESPACE_EXISTS) {
                throw e;
            }
            Await.done(mongo.runCommand(new Document("collMod", name).append(IMAGES, new Document("enabled", true))));
        }
    }

    private static void createIndexes(MongoDatabase mongo, String name, List<IndexModel> indexes) {
        try {
            Await.done(mongo.getCollection(name).createIndexes(indexes));
        } catch (PrecedentException e) {
            throw DriverFaults.isDuplicateKey(e)
                    ? PrecedentException.unavailable(
                            "Two documents in `%s` have the same id. Delete one of them with a MongoDB client. %s"
                                    .formatted(name, e.getMessage()),
                            e)
                    : e;
        }
    }

    /// Only texts are indexed, because any number of foreign documents may have none, or a null. It is put as a range
    /// so that the planner can tell that a look-up by any text falls within it.
    private static IndexModel uniqueText(String field) {
        return new IndexModel(
                ascending(field),
                new IndexOptions().name(field).unique(true).partialFilterExpression(Filters.gte(field, "")));
    }

    private static IndexModel index(String... fields) {
        return new IndexModel(ascending(fields));
    }

    private static IndexModel expiring(long days) {
        return new IndexModel(ascending("at"), new IndexOptions().expireAfter(days, TimeUnit.DAYS));
    }

    /// An index of just the documents that match, which stays small however many others there are.
    private static IndexModel only(Bson matching, String... fields) {
        return new IndexModel(ascending(fields), new IndexOptions().partialFilterExpression(matching));
    }
}
