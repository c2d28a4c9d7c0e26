package dev.precedent.engine.api;

import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.Recall;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Finding what the knowledge has to say. It needs no language model.
public interface Recaller {
    Recall recall(Query query);

    /// What to look for.
    ///
    /// @param files the files in play, which bring closer what was decided about files of their kind
    /// @param agent only this agent's knowledge; without it, stages' notes of their own work are left out
    /// @param limit the most entries in each list
    record Query(String text, List<String> files, @Nullable AgentId agent, int limit) {
        public static final int DEFAULT_LIMIT = 5;

        public static Query of(String text) {
            return new Query(text, List.of(), null, DEFAULT_LIMIT);
        }
    }
}
