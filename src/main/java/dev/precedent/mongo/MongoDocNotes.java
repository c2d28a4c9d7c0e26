package dev.precedent.mongo;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.in;
import static java.util.stream.Collectors.toMap;

import com.mongodb.client.model.ReplaceOneModel;
import com.mongodb.client.model.ReplaceOptions;
import dev.precedent.engine.docs.DocNotes;
import dev.precedent.model.AgentId;
import dev.precedent.model.Id;
import dev.precedent.model.ProjectId;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import org.bson.BinaryVector;
import org.bson.BsonBinary;
import org.bson.BsonDateTime;
import org.bson.BsonDocument;
import org.bson.BsonString;
import org.bson.conversions.Bson;

/// Keeps summaries and passages' vectors by their content, for all projects, and what each agent last read, for one.
public final class MongoDocNotes implements DocNotes {
    private static final ReplaceOptions UPSERT = new ReplaceOptions().upsert(true);

    /// Imports are noted as one more reader, under a name that no agent's folder can have.
    private static final AgentId IMPORT = new AgentId("/import");

    private final Database database;
    private final ProjectId project;

    public MongoDocNotes(Database database, ProjectId project) {
        this.database = database;
        this.project = project;
    }

    @Override
    public Map<String, String> summaries(Collection<String> contentHashes) {
        return pairs(Schema.SUMMARIES, in("_id", contentHashes), "_id", "summary");
    }

    @Override
    public void keepSummary(String contentHash, String summary) {
        replaceAll(Schema.SUMMARIES, Map.of(contentHash, new BsonDocument("summary", new BsonString(summary))));
    }

    @Override
    public Map<String, float[]> vectors(Collection<String> keys) {
        return Await.all(database.documents(Schema.PASSAGES).find(in("_id", keys))).stream()
                .collect(toMap(
                        found -> found.getString("_id").getValue(),
                        found -> found.getBinary("vector")
                                .asVector()
                                .asFloat32Vector()
                                .getData()));
    }

    @Override
    public void keepVectors(Map<String, float[]> byKey) {
        var now = new BsonDateTime(Instant.now().toEpochMilli());
        replaceAll(
                Schema.PASSAGES,
                byKey.entrySet().stream()
                        .collect(toMap(
                                Map.Entry::getKey,
                                vector -> new BsonDocument(
                                                "vector", new BsonBinary(BinaryVector.floatVector(vector.getValue())))
                                        .append("at", now))));
    }

    @Override
    public Map<String, String> lastRead(AgentId agent) {
        return pairs(
                Schema.READINGS,
                and(eq("project", project.value()), eq("agent", agent.value())),
                "path",
                "contentHash");
    }

    @Override
    public void noteRead(AgentId agent, Map<String, String> contentHashesByPath) {
        replaceAll(
                Schema.READINGS,
                contentHashesByPath.entrySet().stream()
                        .collect(toMap(
                                read -> Id.derivedValue(project.value(), agent.value(), read.getKey()),
                                read -> new BsonDocument("project", new BsonString(project.value()))
                                        .append("agent", new BsonString(agent.value()))
                                        .append("path", new BsonString(read.getKey()))
                                        .append("contentHash", new BsonString(read.getValue())))));
    }

    @Override
    public Map<String, String> lastImported() {
        return lastRead(IMPORT);
    }

    @Override
    public void noteImported(String path, String contentHash) {
        noteRead(IMPORT, Map.of(path, contentHash));
    }

    private void replaceAll(String collection, Map<String, BsonDocument> byId) {
        Access.ALONE.write(
                database.documents(collection),
                byId.entrySet().stream()
                        .map(entry -> new ReplaceOneModel<>(eq("_id", entry.getKey()), entry.getValue(), UPSERT))
                        .toList());
    }

    private Map<String, String> pairs(String collection, Bson filter, String key, String value) {
        return Await.all(database.documents(collection).find(filter)).stream()
                .collect(toMap(
                        found -> found.getString(key).getValue(),
                        found -> found.getString(value).getValue()));
    }
}
