package dev.precedent.mongo;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;

import com.mongodb.client.model.Filters;
import com.mongodb.client.model.Projections;
import com.mongodb.client.model.Sorts;
import com.mongodb.client.model.Updates;
import dev.precedent.engine.port.ProjectStore;
import dev.precedent.model.ProjectId;
import dev.precedent.model.project.Enrolment;
import java.util.List;
import org.bson.BsonType;
import org.bson.conversions.Bson;

/// The clones of every project in MongoDB.
public record MongoProjectStore(Database database) implements ProjectStore {
    private static final String PROJECT = "project";

    @Override
    public List<Enrolment> enrolments() {
        return Codecs.readable(
                Await.all(database.documents(Schema.CLONES).find().sort(Sorts.descending("at"))), Enrolment.class);
    }

    @Override
    public void save(List<Enrolment> enrolments) {
        database.inTransaction(session -> {
            new Access(session)
                    .put(
                            database.mongo().getCollection(Schema.CLONES, Enrolment.class),
                            enrolments,
                            Enrolment::enrolmentId);
            return enrolments;
        });
    }

    @Override
    public List<ProjectId> withDecisions() {
        return Await.all(
                database.decisions().distinct(PROJECT, Filters.type(PROJECT, BsonType.STRING), ProjectId.class));
    }

    @Override
    public boolean hasRunsOrDecisions(ProjectId project) {
        return has(Schema.DECISIONS, eq(PROJECT, project)) || has(Schema.RUNS, eq(PROJECT, project));
    }

    @Override
    public boolean hasRunGoingOn(ProjectId project) {
        return has(Schema.RUNS, and(eq(PROJECT, project), MongoRunStore.ACTIVE, Filters.nor(MongoRunStore.EXPIRED)));
    }

    @Override
    public void move(ProjectId from, ProjectId to) {
        Bson moved = Updates.set(PROJECT, to);
        // The ids of readings derive from their project's, and the next reading of a doc makes one again.
        Await.done(database.documents(Schema.READINGS).deleteMany(eq(PROJECT, from)));
        for (String collection :
                List.of(Schema.EVENTS, Schema.ACTIVITY, Schema.OUTCOMES, Schema.PATTERNS, Schema.REVIEWS)) {
            Await.done(database.documents(collection).updateMany(eq(PROJECT, from), moved));
        }
        for (String collection : List.of(Schema.RUNS, Schema.DECISIONS)) {
            Await.done(database.documents(collection)
                    .updateMany(eq(PROJECT, from), Updates.combine(moved, Updates.inc("version", 1L))));
        }
    }

    private boolean has(String collection, Bson filter) {
        return Await.first(database.documents(collection)
                        .find(filter)
                        .projection(Projections.include("_id"))
                        .limit(1))
                .isPresent();
    }
}
