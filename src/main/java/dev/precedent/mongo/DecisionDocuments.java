package dev.precedent.mongo;

import com.mongodb.client.model.Filters;
import com.mongodb.client.model.Projections;
import dev.precedent.model.ProjectId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedded;
import dev.precedent.model.knowledge.Embedding;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bson.BinaryVector;
import org.bson.BsonBinary;
import org.bson.BsonBinarySubType;
import org.bson.BsonBoolean;
import org.bson.BsonDateTime;
import org.bson.BsonDocument;
import org.bson.BsonInt64;
import org.bson.BsonNull;
import org.bson.BsonString;
import org.bson.Float32BinaryVector;
import org.bson.conversions.Bson;

/// A decision as it is stored: flat, with the components of all its parts side by side, as any client would expect.
///
/// Other programs write to this collection, so reading takes nothing for granted.
final class DecisionDocuments {
    static final String ID = "decisionId";
    static final String VECTOR = "vector";
    static final Bson WITHOUT_VECTOR = Projections.exclude(VECTOR);

    static final String MODEL = "embeddingModel";
    static final String IDENTITY = "identity";

    /// Marks a [report][Decision#isReport], which no list, view or snapshot holds.
    static final String REPORT = "report";

    static final Bson NO_REPORT = Filters.ne(REPORT, true);

    /// Written as nulls, so that `$set` clears them and a reader sees every field.
    private static final List<String> OPTIONAL =
            List.of("project", "guard", "supersededBy", "outcome", "avoidBecause", "lastUsed", "example");

    private DecisionDocuments() {}

    static Bson visibleIn(ProjectId project) {
        return Filters.or(Filters.eq("project", project), Filters.eq("allProjects", true));
    }

    /// Every field but `_id` and the vector.
    static BsonDocument write(Decision decision) {
        var document = new BsonDocument(ID, new BsonString(decision.decisionId().value()));
        Stream.of(
                        decision.statement(),
                        decision.placement(),
                        decision.evidence(),
                        decision.curation(),
                        decision.origin())
                .map(Codecs::write)
                .forEach(document::putAll);
        OPTIONAL.forEach(field -> document.putIfAbsent(field, BsonNull.VALUE));
        return document.append("status", new BsonString(Words.of(decision.status())))
                .append(REPORT, BsonBoolean.valueOf(decision.isReport()))
                .append(IDENTITY, new BsonString(decision.statement().identity()))
                .append("version", new BsonInt64(decision.version()))
                .append("updatedAt", new BsonDateTime(decision.updatedAt().toEpochMilli()));
    }

    static BsonDocument write(Decision decision, Embedding embedding) {
        return write(decision)
                .append(MODEL, new BsonString(embedding.model()))
                .append(VECTOR, new BsonBinary(BinaryVector.floatVector(embedding.vector())));
    }

    /// Empty for a document that another program inserted or damaged.
    static Optional<Decision> read(BsonDocument document) {
        return Codecs.unlessDamaged(new DecisionReader(document)::read);
    }

    static Optional<Embedding> embedding(BsonDocument document) {
        if (!(document.get(VECTOR) instanceof BsonBinary bytes)
                || bytes.getType() != BsonBinarySubType.VECTOR.getValue()) {
            return Optional.empty();
        }
        return Codecs.unlessDamaged(bytes::asVector)
                .flatMap(vector -> vector instanceof Float32BinaryVector floats && document.isString(MODEL)
                        ? Optional.of(new Embedding(document.getString(MODEL).getValue(), floats.getData()))
                        : Optional.empty());
    }

    static Optional<Embedded> readEmbedded(BsonDocument document) {
        return read(document).flatMap(decision -> embedding(document).map(vector -> new Embedded(decision, vector)));
    }

    /// Whether the document is unreadable, was never embedded, or has had its text rewritten by another program.
    static boolean awaitsAdoption(BsonDocument document) {
        return read(document).map(decision -> !isSettled(document, decision)).orElse(true);
    }

    /// Whether what Precedent derives from a decision's text is there, and still true of it.
    static boolean isSettled(BsonDocument document, Decision decision) {
        return document.isString(MODEL)
                && new BsonString(decision.statement().identity()).equals(document.get(IDENTITY));
    }
}
