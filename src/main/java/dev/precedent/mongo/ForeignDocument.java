package dev.precedent.mongo;

import dev.precedent.engine.port.KnowledgeStore;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.ProjectId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.Origin;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bson.BsonBoolean;
import org.bson.BsonDocument;
import org.bson.BsonValue;
import org.bson.json.JsonMode;
import org.bson.json.JsonWriterSettings;

/// Reads a decision as another program may write it: `question` and `chosen`, and whatever else is usable.
final class ForeignDocument {
    private static final JsonWriterSettings EXACT =
            JsonWriterSettings.builder().outputMode(JsonMode.EXTENDED).build();

    private final BsonDocument document;

    private ForeignDocument(BsonDocument document) {
        this.document = document;
    }

    /// Empty if it has no usable statement, or names its project with something that is no project's id.
    static Optional<KnowledgeStore.Stray> read(BsonDocument document) {
        var foreign = new ForeignDocument(document);
        boolean placeable =
                !document.containsKey("project") || document.isNull("project") || document.isString("project");
        return foreign.statement().filter(_ -> placeable).map(foreign::stray);
    }

    private KnowledgeStore.Stray stray(Statement statement) {
        Origin origin = part(Origin.class).orElseGet(this::origin);
        var decision = new Decision(
                new DecisionId(text(DecisionDocuments.ID).orElseGet(this::derivedId)),
                statement,
                origin,
                part(Placement.class).orElseGet(this::placement),
                part(Curation.class).orElseGet(this::curation),
                part(Evidence.class).orElse(Evidence.none(0)),
                document.isString(DecisionDocuments.IDENTITY) && document.isNumber("version")
                        ? document.getNumber("version").longValue()
                        : 0,
                origin.createdAt());
        return new KnowledgeStore.Stray(decision, text("routedToAgent").isPresent());
    }

    private Optional<Statement> statement() {
        try {
            return Optional.of(Statement.checked(
                    text("question").orElse(""),
                    text("chosen").orElse(""),
                    text("reasoning").orElse(null)));
        } catch (PrecedentException _) {
            return Optional.empty();
        }
    }

    /// The same in every process, so that two that adopt it at once agree.
    private String derivedId() {
        return Id.derivedValue("foreign", new BsonDocument("_id", document.get("_id")).toJson(EXACT));
    }

    private Origin origin() {
        Source source = Optional.ofNullable(document.get("source"))
                .flatMap(given -> Codecs.tryRead(given, Source.class))
                .orElseGet(() -> new Source(Source.Kind.IMPORT, text("ref").orElse(null)));
        Instant createdAt = document.isDateTime("createdAt")
                ? Instant.ofEpochMilli(document.getDateTime("createdAt").getValue())
                : Instant.now();
        return new Origin(source, text("author").orElse("another program"), createdAt, List.of(), List.of(), List.of());
    }

    private Placement placement() {
        ProjectId project = text("project").map(ProjectId::new).orElse(null);
        AgentId agent = text("routedToAgent").map(AgentId::new).orElse(AgentId.ARCHITECTURE);
        return new Placement(project, project == null || flag("allProjects"), agent, Placement.RoutedBy.MAKER);
    }

    private Curation curation() {
        DecisionStatus status = text("status")
                .flatMap(word -> Words.parse(DecisionStatus.class, word))
                .orElse(DecisionStatus.ACTIVE);
        return Curation.declared(status)
                .withGolden(flag("golden"))
                .withScope(scope())
                .withSupersededBy(text("supersededBy").map(DecisionId::new).orElse(null));
    }

    /// An array of globs, or one.
    private Scope scope() {
        Stream<BsonValue> globs = document.isArray("scope")
                ? document.getArray("scope").stream()
                : Stream.ofNullable(document.get("scope"));
        return Scope.of(globs.filter(BsonValue::isString)
                .map(glob -> glob.asString().getValue())
                .toList());
    }

    private <T> Optional<T> part(Class<T> type) {
        return Codecs.tryRead(document, type);
    }

    private Optional<String> text(String field) {
        return document.isString(field)
                ? Optional.of(document.getString(field).getValue()).filter(value -> !value.isBlank())
                : Optional.empty();
    }

    private boolean flag(String field) {
        return BsonBoolean.TRUE.equals(document.get(field));
    }
}
