package dev.precedent.mongo;

import com.mongodb.reactivestreams.client.MongoDatabase;
import dev.precedent.model.PrecedentException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.bson.BsonDocument;
import org.bson.Document;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Ends the transactions of killed processes. The server would keep one, and the documents that it wrote, for a minute
/// or more, and every writer of that project's knowledge would wait as long.
///
/// It is safe to be wrong: a process that is only slow finds its transaction aborted, and does it again.
final class Orphans {
    private static final Logger LOG = LoggerFactory.getLogger(Orphans.class);
    private static final Duration SILENCE = Duration.ofSeconds(3);
    private static final List<BsonDocument> IDLE_TRANSACTIONS = Stream.of(
                    "{$currentOp: {allUsers: false, idleSessions: true}}",
                    "{$match: {type: 'idleSession', appName: '" + Link.APPLICATION + "'}}",
                    "{$project: {id: '$lsid.id', number: '$transaction.parameters.txnNumber', worked: '$transaction.timeActiveMicros'}}")
            .map(BsonDocument::parse)
            .toList();

    private final Link link;
    private List<BsonDocument> seen = List.of();
    private long nextLook = System.nanoTime() + Duration.ofMillis(500).toNanos();

    Orphans(Link link) {
        this.link = link;
    }

    /// Call it while blocked. It ends this user's transactions that have done nothing between two looks.
    void endSilent() {
        if (System.nanoTime() - nextLook < 0) {
            return;
        }
        MongoDatabase admin = link.client().getDatabase("admin");
        try {
            List<BsonDocument> idle = Await.all(admin.aggregate(IDLE_TRANSACTIONS, BsonDocument.class));
            List<Document> silent = idle.stream()
                    .filter(seen::contains)
                    .map(transaction -> new Document("id", transaction.get("id")))
                    .toList();
            seen = idle;
            // An empty list would end all of the user's sessions.
            if (!silent.isEmpty()) {
                Await.done(admin.runCommand(new Document("killSessions", silent)));
            }
        } catch (PrecedentException e) {
            LOG.debug("Waiting for the server to end a transaction: {}", e.getMessage());
        }
        nextLook = System.nanoTime() + SILENCE.toNanos();
    }
}
