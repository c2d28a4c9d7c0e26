package dev.precedent.mongo;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.ProjectId;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import org.bson.BsonArray;
import org.bson.BsonDocument;
import org.bson.BsonString;
import org.bson.BsonValue;
import org.bson.RawBsonDocument;
import org.bson.codecs.BsonDocumentCodec;

/// An event as it is stored: keyed by its place in its run, and small enough for a change stream to carry.
final class EventDocuments {
    private static final int LIMIT_MEGABYTES = 12;
    private static final int LONGEST_CUT = 1 << 21;
    private static final String CUT_MARK = "\n[The rest was too long to store.]";

    private EventDocuments() {}

    static BsonDocument write(RecordedEvent recorded, ProjectId project) {
        var document = new BsonDocument("_id", new BsonString(recorded.runId() + "/" + recorded.sequence()))
                .append("project", new BsonString(project.value()));
        document.putAll(Codecs.write(recorded));
        for (int length = LONGEST_CUT; ; length /= 2) {
            var encoded = new RawBsonDocument(document, new BsonDocumentCodec());
            if (encoded.getByteBuffer().remaining() <= LIMIT_MEGABYTES << 20) {
                return encoded;
            }
            // Anything else is only shown, but a diff is applied, and part of one would do harm.
            if (recorded.event() instanceof RunEvent.Edited) {
                throw PrecedentException.badInput(
                        "The change is over %d MB, which is too large to keep. Split the task into smaller ones."
                                .formatted(LIMIT_MEGABYTES));
            }
            document.put("event", cut(document.getDocument("event"), length));
        }
    }

    /// The value with no text or list longer than `length`.
    private static BsonValue cut(BsonValue value, int length) {
        return switch (value) {
            case BsonString text
            when text.getValue().length() > length ->
                new BsonString(text.getValue().substring(0, length) + CUT_MARK);
            case BsonArray items ->
                new BsonArray(items.stream()
                        .limit(length)
                        .map(item -> cut(item, length))
                        .toList());
            case BsonDocument fields -> {
                fields.replaceAll((_, field) -> cut(field, length));
                yield fields;
            }
            default -> value;
        };
    }
}
