package dev.precedent.mongo;

import static java.util.stream.Collectors.toSet;

import com.mongodb.MongoBulkWriteException;
import com.mongodb.bulk.BulkWriteError;
import com.mongodb.client.model.Filters;
import com.mongodb.client.model.InsertManyOptions;
import com.mongodb.client.model.UpdateOptions;
import com.mongodb.client.model.Updates;
import dev.precedent.engine.port.KnowledgeStore;
import dev.precedent.model.AgentId;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.ProjectId;
import dev.precedent.model.knowledge.Embedded;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.bson.BsonDocument;

/// One project's knowledge in MongoDB.
public final class MongoKnowledgeStore implements KnowledgeStore {
    private final Database database;
    private final ProjectId project;

    /// This process's writers queue here, which is cheaper than aborting each other in the database.
    private final ReentrantLock turn = new ReentrantLock(true);

    public MongoKnowledgeStore(Database database, ProjectId project) {
        this.database = database;
        this.project = project;
    }

    @Override
    public Stores stores() {
        return stores(Access.ALONE);
    }

    /// Snapshots alone would let two transactions each miss what the other adds, so each first writes the project's
    /// one document in `turns`. Of two at once, the later conflicts there and starts again.
    @Override
    public <T> T transact(Function<Stores, T> work) {
        try {
            turn.lockInterruptibly();
        } catch (InterruptedException e) {
            throw Cancelled.by(e);
        }
        try {
            return database.inTransaction(session -> {
                Await.done(database.documents(Schema.TURNS)
                        .updateOne(
                                session,
                                Filters.eq(project.value()),
                                Updates.inc("taken", 1L),
                                new UpdateOptions().upsert(true)));
                return work.apply(stores(new Access(session)));
            });
        } finally {
            turn.unlock();
        }
    }

    @Override
    public List<Embedded> addMissing(List<Embedded> decisions) {
        List<BsonDocument> documents = decisions.stream()
                .map(each -> DecisionDocuments.write(each.decision(), each.embedding()))
                .toList();
        try {
            Await.done(database.decisions().insertMany(documents, new InsertManyOptions().ordered(false)));
            return decisions;
        } catch (PrecedentException e) {
            if (!DriverFaults.isDuplicateKey(e) || !(e.getCause() instanceof MongoBulkWriteException bulk)) {
                throw e;
            }
            Set<Integer> taken =
                    bulk.getWriteErrors().stream().map(BulkWriteError::getIndex).collect(toSet());
            return IntStream.range(0, decisions.size())
                    .filter(at -> !taken.contains(at))
                    .mapToObj(decisions::get)
                    .toList();
        }
    }

    @Override
    public List<Embedded> adopt(String embeddingModel, Function<Stray, Embedded> complete) {
        return new Strays(database, project, embeddingModel).adopt(complete);
    }

    @Override
    public void ensureViews(Collection<AgentId> agents) {
        AgentViews.ensure(database.mongo(), agents);
    }

    private Stores stores(Access access) {
        return new Stores(
                new MongoDecisionStore(database, project, access),
                new MongoEvidenceStore(database, access),
                new MongoPatternStore(database, project, access),
                new MongoReviewStore(database, project, access));
    }
}
