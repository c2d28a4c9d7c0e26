package dev.precedent.mongo;

import com.mongodb.reactivestreams.client.ChangeStreamPublisher;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bson.BsonDocument;
import org.bson.BsonString;
import org.bson.BsonTimestamp;

/// A place in a feed. Its text is safe in a URL.
///
/// @param stream names the database, project and topics for which it holds
/// @param token the last change's resume token, or an empty string straight after a snapshot
record Cursor(String stream, BsonTimestamp time, String token) {
    private static final Pattern TEXT = Pattern.compile("(\\p{XDigit}+)-(\\p{XDigit}{1,16})-(\\p{XDigit}{0,4096})");
    private static final String TOKEN = "_data";

    static Optional<Cursor> parse(String text) {
        return Optional.of(TEXT.matcher(text))
                .filter(Matcher::matches)
                .map(parts -> new Cursor(
                        parts.group(1), new BsonTimestamp(Long.parseUnsignedLong(parts.group(2), 16)), parts.group(3)));
    }

    Cursor after(BsonDocument event) {
        return new Cursor(
                stream,
                event.getTimestamp("clusterTime"),
                event.getDocument("_id").getString(TOKEN).getValue());
    }

    /// Makes the stream begin with the first change after this place.
    <T> ChangeStreamPublisher<T> position(ChangeStreamPublisher<T> changes) {
        return token.isEmpty()
                ? changes.startAtOperationTime(new BsonTimestamp(time.getValue() + 1))
                : changes.resumeAfter(new BsonDocument(TOKEN, new BsonString(token)));
    }

    @Override
    public String toString() {
        return stream + "-" + Long.toHexString(time.getValue()) + "-" + token;
    }
}
