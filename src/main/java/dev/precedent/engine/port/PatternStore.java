package dev.precedent.engine.port;

import dev.precedent.model.AgentId;
import dev.precedent.model.PatternId;
import dev.precedent.model.knowledge.LearnedPattern;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/// The project's patterns.
public interface PatternStore {
    Optional<LearnedPattern> find(PatternId id);

    List<LearnedPattern> of(AgentId agent);

    /// Those on offer that still have the name that code gave them.
    List<LearnedPattern> unnamed();

    void save(Collection<LearnedPattern> patterns);

    void remove(Collection<PatternId> ids);
}
