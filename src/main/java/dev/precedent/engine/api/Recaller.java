package dev.precedent.engine.api;

import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.Recall;
import org.jspecify.annotations.Nullable;

/// Finding what the knowledge has to say. It needs no language model.
public interface Recaller {
    Recall recall(Query query);

    /// What to look for.
    ///
    /// @param agent only this agent's knowledge
    /// @param limit the most entries in each list
    record Query(String text, @Nullable AgentId agent, int limit) {
        public static final int DEFAULT_LIMIT = 5;

        public static Query of(String text) {
            return new Query(text, null, DEFAULT_LIMIT);
        }
    }
}
