package dev.precedent.learning.recall;

import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.Embedding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A text to recall for, in the forms that a search needs.
///
/// @param agent only this agent's knowledge; without it, everybody's but the stages' notes
/// @param limit the most entries in each list
public record Question(
        String text,
        List<String> terms,
        Embedding meaning,
        FilesInPlay files,
        @Nullable AgentId agent,
        int limit) {}
