package dev.precedent.mongo;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.ProjectId;
import dev.precedent.model.docs.Receipt;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.Example;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.Origin;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import org.bson.BsonDocument;
import org.bson.BsonValue;

/// Builds a decision from its flat document, throwing the driver's exception for a field that is missing or mistyped.
///
/// A snapshot reads a hundred thousand of these. So it looks each field up once, where the record codec would walk the
/// whole document for each part, and it shares the texts that most decisions repeat.
record DecisionReader(BsonDocument document) {
    Decision read() {
        return new Decision(
                new DecisionId(text(DecisionDocuments.ID)),
                new Statement(text("question"), text("chosen"), text("reasoning")),
                origin(),
                placement(),
                curation(),
                evidence(),
                document.getNumber("version").longValue(),
                time("updatedAt"));
    }

    private Origin origin() {
        return new Origin(
                Codecs.read(document.getDocument("source"), Source.class),
                shared("author"),
                time("createdAt"),
                list("files", file -> file.asString().getValue().intern()),
                list("cites", cited -> new DecisionId(cited.asString().getValue())),
                list("receipts", receipt -> Codecs.read(receipt, Receipt.class)));
    }

    private Placement placement() {
        return new Placement(
                has("project") ? new ProjectId(shared("project")) : null,
                flag("allProjects"),
                new AgentId(shared("routedToAgent")),
                word("routedBy", Placement.RoutedBy.class));
    }

    private Curation curation() {
        return new Curation(
                word("declaredStatus", DecisionStatus.class),
                flag("golden"),
                flag("nominated"),
                has("scope") ? ScopeCodec.read(document.getArray("scope")) : Scope.NONE,
                has("samples") ? samples(document.getDocument("samples")) : Samples.NONE,
                has("guard") ? Codecs.read(document.getDocument("guard"), Guard.class) : null,
                has("supersededBy") ? new DecisionId(text("supersededBy")) : null,
                flag("deleted"));
    }

    private static Samples samples(BsonDocument samples) {
        boolean none =
                samples.getArray("bad").isEmpty() && samples.getArray("good").isEmpty();
        return none ? Samples.NONE : Codecs.read(samples, Samples.class);
    }

    private Evidence evidence() {
        return new Evidence(
                document.getNumber("confidence").doubleValue(),
                has("outcome") ? word("outcome", Result.class) : null,
                count("successes"),
                count("failures"),
                flag("backed"),
                has("avoidBecause") ? text("avoidBecause") : null,
                count("usageCount"),
                has("lastUsed") ? time("lastUsed") : null,
                has("example") ? Codecs.read(document.getDocument("example"), Example.class) : null,
                has("catches") ? count("catches") : 0);
    }

    private boolean has(String field) {
        return document.containsKey(field) && !document.isNull(field);
    }

    private String text(String field) {
        return document.getString(field).getValue();
    }

    private String shared(String field) {
        return text(field).intern();
    }

    private <E extends Enum<E>> E word(String field, Class<E> type) {
        return Codecs.constant(type, text(field));
    }

    private boolean flag(String field) {
        return document.getBoolean(field).getValue();
    }

    private int count(String field) {
        return document.getNumber(field).intValue();
    }

    private Instant time(String field) {
        return Instant.ofEpochMilli(document.getDateTime(field).getValue());
    }

    private <T> List<T> list(String field, Function<BsonValue, T> item) {
        return List.copyOf(document.getArray(field).stream().map(item).toList());
    }
}
