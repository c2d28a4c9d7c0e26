package dev.precedent.mongo;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Updates.combine;
import static com.mongodb.client.model.Updates.set;
import static com.mongodb.client.model.Updates.unset;

import com.mongodb.client.model.Filters;
import com.mongodb.client.model.FindOneAndUpdateOptions;
import com.mongodb.client.model.ReturnDocument;
import com.mongodb.client.model.Sorts;
import com.mongodb.client.model.UpdateOptions;
import com.mongodb.client.model.Updates;
import com.mongodb.reactivestreams.client.ClientSession;
import com.mongodb.reactivestreams.client.FindPublisher;
import com.mongodb.reactivestreams.client.MongoCollection;
import dev.precedent.engine.api.Runs;
import dev.precedent.engine.port.RunStore;
import dev.precedent.model.AgentId;
import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.ProjectId;
import dev.precedent.model.RunId;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.bson.BsonDocument;
import org.bson.conversions.Bson;

/// One project's runs. Each instance holds leases under a name of its own, so make one for each process and project.
public final class MongoRunStore implements RunStore {
    static final Bson NEWEST_FIRST = Sorts.descending("createdAt", "_id");

    private static final Duration TIME_TO_RENEW = Duration.ofSeconds(5);
    private static final FindOneAndUpdateOptions UPDATED =
            new FindOneAndUpdateOptions().returnDocument(ReturnDocument.AFTER);
    static final Bson ACTIVE = Filters.in("status", RunStatus.QUEUED, RunStatus.RUNNING);
    static final Bson EXPIRED =
            BsonDocument.parse("{$expr: {$lt: [{$add: ['$lease.renewedAt', '$lease.millis']}, '$$NOW']}}");

    private final Database database;
    private final ProjectId project;
    private final String holder = Id.randomValue();

    public MongoRunStore(Database database, ProjectId project) {
        this.database = database;
        this.project = project;
    }

    @Override
    public void create(RunSummary run, Duration lease) {
        Await.done(runs().updateOne(
                        eq("_id", run.runId()),
                        combine(Updates.setOnInsert(Codecs.write(run)), leased(lease)),
                        new UpdateOptions().upsert(true)));
    }

    @Override
    public void addEnded(RunSummary run) {
        Await.done(runs().updateOne(
                        eq("_id", run.runId()),
                        Updates.setOnInsert(Codecs.write(run)),
                        new UpdateOptions().upsert(true)));
    }

    @Override
    public boolean reclaim(RunSummary seen, Duration lease) {
        return change(
                        and(the(seen.runId()), eq("version", seen.version()), Filters.nor(ACTIVE)),
                        set("status", RunStatus.QUEUED),
                        set("message", ""),
                        set("cancelRequested", false),
                        unset("fault"),
                        unset("endedAt"),
                        leased(lease))
                .isPresent();
    }

    /// Leaves `version` alone, which is how the feed knows to pass it over.
    @Override
    public Lease renew(RunId run, Duration lease) {
        return Await.first(database.runs().findOneAndUpdate(held(run), leased(lease)))
                .map(summary -> summary.cancelRequested() ? Lease.CANCEL_REQUESTED : Lease.HELD)
                .orElse(Lease.LOST);
    }

    @Override
    public void markRunning(RunId run, int attempts) {
        change(held(run), set("status", RunStatus.RUNNING), set("attempts", attempts));
    }

    @Override
    public boolean end(RunId run, Ending ending) {
        return change(
                        held(run),
                        set("status", ending.status()),
                        set("message", ending.message()),
                        ending.fault() == null ? unset("fault") : set("fault", ending.fault()),
                        set("attempts", ending.attempts()),
                        set("startFiles", ending.startFiles()),
                        set("changedFiles", ending.changedFiles()),
                        set("endedAt", ending.at()),
                        unset("lease"))
                .isPresent();
    }

    /// One at a time, so that of several processes that look at once, exactly one is told of each run.
    @Override
    public List<RunSummary> interruptExpired(String message, Set<RunId> alive) {
        Bson abandoned = and(eq("project", project), ACTIVE, EXPIRED);
        return read(runs().find(abandoned), RunSummary.class).stream()
                .filter(run -> !alive.contains(run.runId()) && !database.link().wasDownWithin(TIME_TO_RENEW))
                .flatMap(run ->
                        database
                                .inTransaction(session -> interrupt(session, and(the(run.runId()), abandoned), message))
                                .stream())
                .toList();
    }

    @Override
    public void requestCancel(RunId run) {
        change(and(the(run), ACTIVE, eq("cancelRequested", false)), set("cancelRequested", true));
    }

    @Override
    public void setDisposition(RunId run, RunSummary.Disposition disposition) {
        change(
                and(the(run), Filters.ne("disposition", disposition)),
                Updates.combine(set("disposition", disposition), Updates.unset("appliedWith")));
    }

    @Override
    public void setAppliedWith(RunId run, RunId followUp) {
        change(
                and(the(run), Filters.ne("appliedWith", followUp)),
                Updates.combine(set("disposition", RunSummary.Disposition.APPLIED), set("appliedWith", followUp)));
    }

    @Override
    public void append(RecordedEvent event) {
        BsonDocument document = EventDocuments.write(event, project);
        try {
            Await.done(events().insertOne(document));
        } catch (PrecedentException e) {
            if (!DriverFaults.isDuplicateKey(e)) {
                throw e;
            }
            if (!Await.all(events().find(eq("_id", document.get("_id")))).contains(document)) {
                throw PrecedentException.conflict("Run %s was taken for interrupted."
                        .formatted(event.runId().abbreviated()));
            }
        }
    }

    @Override
    public Runs.Pruned prune(Instant endedBefore, Progress progress) {
        return new Pruning(database, project).endedBefore(endedBefore, progress);
    }

    @Override
    public Optional<RunSummary> find(RunId run) {
        return read(runs().find(the(run)), RunSummary.class).stream().findFirst();
    }

    @Override
    public List<RunId> startingWith(String prefix) {
        Bson matching = and(eq("project", project), Access.startsWith("_id", prefix));
        return read(runs().find(matching).limit(Access.A_FEW), RunSummary.class).stream()
                .map(RunSummary::runId)
                .toList();
    }

    @Override
    public List<RunSummary> list(int offset, int limit) {
        // To MongoDB, a limit of 0 is no limit.
        return limit == 0
                ? List.of()
                : read(
                        runs().find(eq("project", project))
                                .sort(NEWEST_FIRST)
                                .skip(offset)
                                .limit(limit),
                        RunSummary.class);
    }

    @Override
    public Optional<RunId> latestBy(String author) {
        return read(
                        runs().find(and(eq("project", project), eq("author", author)))
                                .sort(NEWEST_FIRST)
                                .limit(1),
                        RunSummary.class)
                .stream()
                .map(RunSummary::runId)
                .findFirst();
    }

    @Override
    public List<RecordedEvent> events(RunId run) {
        return read(
                events().find(and(eq("runId", run), eq("project", project))).sort(Sorts.ascending("sequence")),
                RecordedEvent.class);
    }

    /// The event goes in with the status, or it could land among those of whoever resumes the run. It also takes the
    /// place of the holder's next one, which stops a holder that was only slow.
    private Optional<RunSummary> interrupt(ClientSession session, Bson filter, String message) {
        Bson update = nextVersion(
                set("status", RunStatus.INTERRUPTED),
                set("message", message),
                Updates.currentDate("endedAt"),
                unset("lease"));
        Optional<RunSummary> ended = Await.first(database.runs().findOneAndUpdate(session, filter, update, UPDATED));
        ended.ifPresent(run -> {
            Optional<BsonDocument> last = Await.first(events().find(session, eq("runId", run.runId()))
                    .sort(Sorts.descending("sequence"))
                    .limit(1));
            var end = new RecordedEvent(
                    run.runId(),
                    last.map(event -> event.getNumber("sequence").intValue()).orElse(0) + 1,
                    last.map(event ->
                                    Instant.ofEpochMilli(event.getDateTime("at").getValue()))
                            .orElse(run.createdAt()),
                    AgentId.ORCHESTRATOR,
                    new RunEvent.Ended(RunStatus.INTERRUPTED, message));
            Await.done(events().insertOne(session, EventDocuments.write(end, project)));
        });
        return ended;
    }

    /// Writes the run's next version, if it matches.
    private Optional<RunSummary> change(Bson filter, Bson... updates) {
        return Await.first(database.runs().findOneAndUpdate(filter, nextVersion(updates), UPDATED));
    }

    private static Bson nextVersion(Bson... updates) {
        return combine(combine(updates), Updates.inc("version", 1L));
    }

    private Bson leased(Duration lease) {
        return combine(
                set("lease.holder", holder),
                set("lease.millis", lease.toMillis()),
                Updates.currentDate("lease.renewedAt"));
    }

    private Bson the(RunId run) {
        return and(eq("_id", run), eq("project", project));
    }

    private Bson held(RunId run) {
        return and(the(run), eq("lease.holder", holder));
    }

    private MongoCollection<BsonDocument> runs() {
        return database.documents(Schema.RUNS);
    }

    private MongoCollection<BsonDocument> events() {
        return database.documents(Schema.EVENTS);
    }

    private static <T> List<T> read(FindPublisher<BsonDocument> found, Class<T> type) {
        return Codecs.readable(Await.all(found), type);
    }
}
