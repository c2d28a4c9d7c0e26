package dev.precedent.mongo;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;

import com.mongodb.client.model.Accumulators;
import com.mongodb.client.model.Aggregates;
import com.mongodb.client.model.DeleteManyModel;
import com.mongodb.client.model.Filters;
import com.mongodb.client.model.Projections;
import com.mongodb.client.model.UpdateManyModel;
import com.mongodb.client.model.Updates;
import com.mongodb.client.model.WriteModel;
import dev.precedent.engine.api.Runs;
import dev.precedent.model.Progress;
import dev.precedent.model.ProjectId;
import dev.precedent.model.run.RunStatus;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.bson.BsonDocument;
import org.bson.BsonValue;
import org.bson.conversions.Bson;

/// Takes the conversations with the model out of old runs. Nothing is learned or applied from those.
record Pruning(Database database, ProjectId project) {
    static final String NO_REPLY = "[Pruned]";

    private static final String PRUNED_AT = "prunedAt";
    private static final String TYPE = "event.type";
    private static final int BATCH = 50;

    /// Pruning leaves gaps in the sequence, so it is only for runs that can get no more events.
    private static final List<RunStatus> FINAL = Stream.of(RunStatus.values())
            .filter(status -> status.isJudgeable() || status == RunStatus.CANCELLED)
            .toList();

    /// A run is marked only when it is done, so one that is cut short is taken up again.
    Runs.Pruned endedBefore(Instant time, Progress progress) {
        List<BsonValue> due = Await.all(database.documents(Schema.RUNS)
                        .find(and(
                                eq("project", project),
                                Filters.in("status", FINAL),
                                Filters.lte("endedAt", time),
                                Filters.exists(PRUNED_AT, false)))
                        .projection(Projections.include("_id")))
                .stream()
                .flatMap(run -> Stream.ofNullable(run.get("_id")))
                .toList();
        long freed = 0;
        for (int done = 0; done < due.size(); done += BATCH) {
            progress.report("Pruning runs", done, due.size());
            freed += prune(due.subList(done, Math.min(done + BATCH, due.size())));
        }
        return new Runs.Pruned(due.size(), freed);
    }

    /// Lets the runs that are about to get these events back be pruned again.
    static void forget(Database database, List<BsonDocument> events) {
        List<BsonValue> runs = events.stream()
                .flatMap(event -> Stream.ofNullable(event.get("runId")))
                .distinct()
                .toList();
        if (!runs.isEmpty()) {
            Await.done(database.documents(Schema.RUNS).updateMany(Filters.in("_id", runs), Updates.unset(PRUNED_AT)));
        }
    }

    private long prune(List<BsonValue> runs) {
        Bson events = Filters.in("runId", runs);
        long before = bytes(events);
        Access.ALONE.write(
                database.documents(Schema.EVENTS),
                List.<WriteModel<BsonDocument>>of(
                        new DeleteManyModel<>(and(events, eq(TYPE, "streamed"))),
                        new UpdateManyModel<>(and(events, eq(TYPE, "thinking")), Updates.unset("event.prompt")),
                        new UpdateManyModel<>(
                                and(events, eq(TYPE, "replied")),
                                Updates.combine(
                                        Updates.set("event.reply.text", NO_REPLY),
                                        Updates.unset("event.reply.calls")))));
        Await.done(database.documents(Schema.RUNS).updateMany(Filters.in("_id", runs), Updates.currentDate(PRUNED_AT)));
        return before - bytes(events);
    }

    private long bytes(Bson events) {
        Bson size = BsonDocument.parse("{$bsonSize: '$$ROOT'}");
        return Await.first(database.documents(Schema.EVENTS)
                        .aggregate(List.of(
                                Aggregates.match(events), Aggregates.group(0, Accumulators.sum("bytes", size)))))
                .map(sum -> sum.getNumber("bytes").longValue())
                .orElse(0L);
    }
}
