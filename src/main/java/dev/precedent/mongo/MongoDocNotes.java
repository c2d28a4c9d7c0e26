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
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.bson.BsonDocument;
import org.bson.BsonString;
import org.bson.conversions.Bson;

/// Keeps summaries by their doc's content, for all projects, and what each agent last read, for one.
public final class MongoDocNotes implements DocNotes {
    private static final ReplaceOptions UPSERT = new ReplaceOptions().upsert(true);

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
        Await.done(database.documents(Schema.SUMMARIES)
                .replaceOne(eq("_id", contentHash), new BsonDocument("summary", new BsonString(summary)), UPSERT));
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
        List<ReplaceOneModel<BsonDocument>> writes = contentHashesByPath.entrySet().stream()
                .map(read -> new ReplaceOneModel<>(
                        eq("_id", Id.derivedValue(project.value(), agent.value(), read.getKey())),
                        new BsonDocument("project", new BsonString(project.value()))
                                .append("agent", new BsonString(agent.value()))
                                .append("path", new BsonString(read.getKey()))
                                .append("contentHash", new BsonString(read.getValue())),
                        UPSERT))
                .toList();
        if (!writes.isEmpty()) {
            Await.done(database.documents(Schema.READINGS).bulkWrite(writes));
        }
    }

    private Map<String, String> pairs(String collection, Bson filter, String key, String value) {
        return Await.all(database.documents(collection).find(filter)).stream()
                .collect(toMap(
                        found -> found.getString(key).getValue(),
                        found -> found.getString(value).getValue()));
    }
}
