package dev.precedent.mongo;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;

import com.mongodb.client.model.Sorts;
import dev.precedent.engine.port.PatternStore;
import dev.precedent.model.AgentId;
import dev.precedent.model.PatternId;
import dev.precedent.model.ProjectId;
import dev.precedent.model.knowledge.LearnedPattern;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.bson.conversions.Bson;

/// `patterns`.
record MongoPatternStore(Database database, ProjectId project, Access access) implements PatternStore {
    @Override
    public Optional<LearnedPattern> find(PatternId id) {
        return matching(eq(id.value())).stream().findAny();
    }

    @Override
    public List<LearnedPattern> of(AgentId agent) {
        return matching(eq("routedToAgent", agent));
    }

    @Override
    public List<LearnedPattern> unnamed() {
        return matching(and(eq("namedByModel", false), eq("faded", false)));
    }

    @Override
    public void save(Collection<LearnedPattern> patterns) {
        access.put(database.patterns(), patterns, pattern -> pattern.patternId().value());
    }

    @Override
    public void remove(Collection<PatternId> ids) {
        access.remove(database.patterns(), "_id", ids);
    }

    private List<LearnedPattern> matching(Bson filter) {
        return Await.all(access.find(database.patterns(), and(eq("project", project), filter))
                .sort(Sorts.descending("successes", "_id")));
    }
}
