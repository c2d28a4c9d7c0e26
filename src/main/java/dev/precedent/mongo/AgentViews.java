package dev.precedent.mongo;

import static com.mongodb.client.model.Aggregates.match;
import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.ne;
import static java.util.stream.Collectors.toMap;

import com.mongodb.client.model.Aggregates;
import com.mongodb.client.model.Field;
import com.mongodb.reactivestreams.client.MongoDatabase;
import dev.precedent.model.AgentId;
import dev.precedent.model.PrecedentException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.bson.BsonDocument;
import org.bson.conversions.Bson;

/// `<agent-id>-knowledge`: an agent's decisions and patterns, for any MongoDB client. Being views, they cannot fall
/// out of step, and a re-route is one write.
final class AgentViews {
    private static final String SUFFIX = "-knowledge";

    private AgentViews() {}

    /// The agents that have a view.
    static List<AgentId> agents(MongoDatabase mongo) {
        return Await.all(mongo.listCollectionNames().filter(eq("type", "view"))).stream()
                .filter(name -> name.endsWith(SUFFIX))
                .sorted()
                .map(name -> new AgentId(name.substring(0, name.length() - SUFFIX.length())))
                .toList();
    }

    /// Makes the missing views, and those anew that an earlier format left with reports in them.
    static void ensure(MongoDatabase mongo, Collection<AgentId> agents) {
        Map<String, BsonDocument> present = Await.all(mongo.listCollections(BsonDocument.class)).stream()
                .collect(toMap(found -> found.getString("name").getValue(), found -> found.getDocument("options")));
        for (AgentId agent : agents) {
            String name = agent.value() + SUFFIX;
            BsonDocument options = present.get(name);
            boolean outdated = options != null
                    && options.containsKey("viewOn")
                    && !options.toJson().contains('"' + DecisionDocuments.REPORT + '"');
            if (outdated) {
                Await.done(mongo.getCollection(name).drop());
            }
            if (options == null || outdated) {
                create(mongo, name, agent);
            }
        }
    }

    private static void create(MongoDatabase mongo, String name, AgentId agent) {
        Bson own = eq("routedToAgent", agent.value());
        List<Bson> pipeline = List.of(
                match(and(own, ne("deleted", true), DecisionDocuments.NO_REPORT)),
                Aggregates.project(DecisionDocuments.WITHOUT_VECTOR),
                kind("decision"),
                Aggregates.unionWith(Schema.PATTERNS, List.of(match(own), kind("pattern"))));
        try {
            Await.done(mongo.createView(name, Schema.DECISIONS, pipeline));
        } catch (PrecedentException e) {
            if (DriverFaults.code(e) != Schema.NAMESPACE_EXISTS) {
                throw e;
            }
        }
    }

    private static Bson kind(String kind) {
        return Aggregates.set(new Field<>("kind", kind));
    }
}
