package dev.precedent.learning.recall;

import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.Embedding;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/// A text to recall for, in the forms that a search needs.
///
/// @param terms at least one
/// @param experts those whose domain it lies in
/// @param unread the share of a text, from 0 to 1, that the embedding model has no words for
public record Question(
        String text, List<String> terms, Embedding meaning, Set<AgentId> experts, ToDoubleFunction<String> unread) {}
