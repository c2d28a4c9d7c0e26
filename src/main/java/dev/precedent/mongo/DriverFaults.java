package dev.precedent.mongo;

import com.mongodb.ErrorCategory;
import com.mongodb.MongoBulkWriteException;
import com.mongodb.MongoConnectionPoolClearedException;
import com.mongodb.MongoException;
import com.mongodb.MongoNodeIsRecoveringException;
import com.mongodb.MongoNotPrimaryException;
import com.mongodb.MongoSecurityException;
import com.mongodb.MongoSocketException;
import com.mongodb.MongoTimeoutException;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import org.bson.BSONException;
import org.bson.BsonMaximumSizeExceededException;
import org.bson.codecs.configuration.CodecConfigurationException;

/// Turns the driver's exceptions into ones for a person, and tells them apart again.
final class DriverFaults {
    private static final int UNAUTHORIZED = 13;
    private static final int KEYS_NOT_LOADED = 211;
    private static final int SNAPSHOT_TOO_OLD = 239;
    private static final int OUT_OF_DISK = 14031;

    private DriverFaults() {}

    static RuntimeException translate(Throwable fault) {
        return switch (fault) {
            case InterruptedException e -> Cancelled.by(e);
            // The driver's words name the user, so they are kept out of messages and logs alike.
            case MongoSecurityException _ ->
                PrecedentException.unavailable(
                        "MongoDB refused the sign-in. Check the user, password and authSource in PRECEDENT_MONGO_URI.");
            case MongoException e -> PrecedentException.unavailable(describe(e), e);
            case BsonMaximumSizeExceededException _ ->
                PrecedentException.badInput("This is too large to store: MongoDB takes 16 MB in one document.");
            case RuntimeException e
            when e instanceof BSONException || e instanceof CodecConfigurationException ->
                PrecedentException.unavailable(
                        "The database holds a document that Precedent cannot read. Mend or delete it: "
                                + e.getMessage(),
                        e);
            case RuntimeException e -> e;
            default -> new IllegalStateException(fault);
        };
    }

    static boolean isDuplicateKey(PrecedentException fault) {
        return fault.getCause() instanceof MongoBulkWriteException bulk
                ? !bulk.getWriteErrors().isEmpty()
                        && bulk.getWriteErrors().stream()
                                .allMatch(error -> error.getCategory() == ErrorCategory.DUPLICATE_KEY)
                : ErrorCategory.fromErrorCode(code(fault)) == ErrorCategory.DUPLICATE_KEY;
    }

    /// Whether the server could not be reached, as opposed to having refused.
    static boolean isOutage(RuntimeException fault) {
        return fault.getCause() instanceof MongoException cause && isOutageItself(cause);
    }

    static boolean hasLabel(PrecedentException fault, String label) {
        return fault.getCause() instanceof MongoException cause && cause.hasErrorLabel(label);
    }

    /// The server's error code, or 0.
    static int code(PrecedentException fault) {
        return fault.getCause() instanceof MongoException cause ? cause.getCode() : 0;
    }

    private static boolean isOutageItself(MongoException fault) {
        return fault instanceof MongoSocketException
                || fault instanceof MongoTimeoutException
                || fault instanceof MongoNotPrimaryException
                || fault instanceof MongoNodeIsRecoveringException
                || fault instanceof MongoConnectionPoolClearedException
                || fault.getCode() == KEYS_NOT_LOADED
                || fault.hasErrorLabel("ResumableChangeStreamError");
    }

    private static String describe(MongoException fault) {
        if (isOutageItself(fault)) {
            return "MongoDB does not answer. Try again, or run `precedent doctor`.";
        }
        return switch (fault.getCode()) {
            case UNAUTHORIZED ->
                "MongoDB does not allow this. The user in PRECEDENT_MONGO_URI needs the readWrite and dbAdmin roles"
                        + " on " + Database.NAME + ".";
            case SNAPSHOT_TOO_OLD ->
                "Reading took longer than MongoDB keeps a snapshot. Use a faster disk, prune old runs, or raise the"
                        + " server's minSnapshotHistoryWindowInSeconds.";
            case OUT_OF_DISK -> "MongoDB's disk is full. Free some space and try again.";
            default -> "MongoDB refused a request: " + Words.shorten(String.valueOf(fault.getMessage()), 300);
        };
    }
}
