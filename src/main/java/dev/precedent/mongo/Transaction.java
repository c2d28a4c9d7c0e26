package dev.precedent.mongo;

import com.mongodb.MongoException;
import com.mongodb.ReadConcern;
import com.mongodb.TransactionOptions;
import com.mongodb.WriteConcern;
import com.mongodb.reactivestreams.client.ClientSession;
import dev.precedent.model.PrecedentException;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import reactor.core.publisher.Mono;

/// One transaction, with the retries that the reactive driver leaves to its caller.
final class Transaction {
    private static final TransactionOptions OPTIONS = TransactionOptions.builder()
            .readConcern(ReadConcern.SNAPSHOT)
            .writeConcern(WriteConcern.MAJORITY)
            .build();
    private static final int WRITE_CONFLICT = 112;
    private static final Duration LIMIT = Duration.ofMinutes(2);
    private static final long LONGEST_PAUSE_MILLIS = 500;

    private final Link link;
    private final long deadline = System.nanoTime() + LIMIT.toNanos();
    private long pauseMillis = 4;

    Transaction(Link link) {
        this.link = link;
    }

    <T> T run(Function<ClientSession, T> work) {
        var orphans = new Orphans(link);
        while (true) {
            try (ClientSession session = Await.one(link.client().startSession())) {
                session.startTransaction(OPTIONS);
                T result = attempt(session, work);
                commit(session);
                return result;
            } catch (PrecedentException e) {
                pauseOrThrow(e, MongoException.TRANSIENT_TRANSACTION_ERROR_LABEL);
                if (DriverFaults.code(e) == WRITE_CONFLICT) {
                    orphans.endSilent();
                }
            }
        }
    }

    /// Closing the session aborts too, but without waiting, so the next attempt would collide with this one.
    private static <T> T attempt(ClientSession session, Function<ClientSession, T> work) {
        try {
            return work.apply(session);
        } catch (RuntimeException e) {
            if (!DriverFaults.isOutage(e) && !Thread.currentThread().isInterrupted()) {
                Await.done(Mono.from(session.abortTransaction()).onErrorComplete());
            }
            throw e;
        }
    }

    /// Only the commit is repeated when its result is unknown: the work may have been done already.
    private void commit(ClientSession session) {
        while (true) {
            try {
                Await.done(session.commitTransaction());
                return;
            } catch (PrecedentException e) {
                pauseOrThrow(e, MongoException.UNKNOWN_TRANSACTION_COMMIT_RESULT_LABEL);
            }
        }
    }

    private void pauseOrThrow(PrecedentException fault, String retryLabel) {
        if (!DriverFaults.hasLabel(fault, retryLabel) || System.nanoTime() - deadline > 0) {
            throw fault;
        }
        Await.pause(Duration.ofMillis(ThreadLocalRandom.current().nextLong(pauseMillis + 1)));
        pauseMillis = Math.min(pauseMillis * 2, LONGEST_PAUSE_MILLIS);
    }
}
