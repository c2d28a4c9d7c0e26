package dev.precedent.mongo;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.in;
import static com.mongodb.client.model.Filters.or;

import com.mongodb.client.model.Aggregates;
import com.mongodb.client.model.Filters;
import dev.precedent.model.ProjectId;
import dev.precedent.model.live.Following.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.bson.BsonType;
import org.bson.conversions.Bson;

/// What one follower is to hear, as filters that the server applies: the rest never leaves it.
record Interest(ProjectId project, Set<Topic> topics) {
    static final String BEFORE = "fullDocumentBeforeChange";
    static final String AFTER = "fullDocument";
    static final String OPERATION = "operationType";

    private static final String COLLECTION = "ns.coll";

    boolean includes(String collection) {
        return collections().contains(collection);
    }

    boolean includesVectors() {
        return topics.contains(Topic.EMBEDDINGS);
    }

    /// The decisions that show in the project, and those that name none and so may be adopted by any.
    Bson decisions() {
        return decisions("");
    }

    List<Bson> pipeline() {
        var unwanted = new ArrayList<>(List.of("updateDescription", BEFORE + "." + DecisionDocuments.VECTOR));
        if (!includesVectors()) {
            unwanted.add(AFTER + "." + DecisionDocuments.VECTOR);
        }
        return List.of(
                Aggregates.match(or(
                        in(OPERATION, "dropDatabase", "invalidate"),
                        in("to.coll", collections()),
                        and(in(COLLECTION, collections()), or(in(OPERATION, "drop", "rename"), added(), changed())))),
                Aggregates.unset(unwanted));
    }

    /// The same for equal interests, in any process.
    @Override
    public String toString() {
        return project + " " + new TreeSet<>(topics);
    }

    private List<String> collections() {
        return topics.stream()
                .flatMap(topic -> switch (topic) {
                    case RUNS -> Stream.of(Schema.RUNS, Schema.ACTIVITY);
                    case EVENTS -> Stream.of(Schema.EVENTS);
                    case KNOWLEDGE, EMBEDDINGS -> Stream.of(Schema.DECISIONS, Schema.PATTERNS);
                    case FEEDBACK -> Stream.of(Schema.OUTCOMES, Schema.REVIEWS);
                })
                .toList();
    }

    private Bson added() {
        return and(eq(OPERATION, "insert"), ours(AFTER));
    }

    /// Events and activity are only ever added, and pruning them is no news. A change that has lost its image might
    /// be anybody's.
    private Bson changed() {
        Bson leaseRenewal = and(
                eq(COLLECTION, Schema.RUNS),
                eq(OPERATION, "update"),
                Filters.exists("updateDescription.updatedFields.version", false));
        return and(
                in(OPERATION, "update", "replace", "delete"),
                Filters.nin(COLLECTION, Schema.EVENTS, Schema.ACTIVITY),
                Filters.nor(leaseRenewal),
                or(ours(BEFORE), ours(AFTER), Filters.not(Filters.type(BEFORE, BsonType.DOCUMENT))));
    }

    private Bson ours(String image) {
        return or(
                eq(image + ".project", project),
                and(eq(COLLECTION, Schema.DECISIONS), Filters.type(image, BsonType.DOCUMENT), decisions(image + ".")));
    }

    private Bson decisions(String prefix) {
        return or(
                eq(prefix + "project", project),
                eq(prefix + "allProjects", true),
                Filters.not(Filters.type(prefix + "project", BsonType.STRING)));
    }
}
