package dev.precedent.engine.recall;

import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.Scored;
import java.util.List;

/// Says which expert a decision or a task belongs to, with no call to the language model.
@FunctionalInterface
public interface Router {
    /// Every expert, the likeliest first.
    ///
    /// @param files the files that the text is about, if any are known
    List<Scored<AgentId>> rank(String text, List<String> files);

    default AgentId route(String text, List<String> files) {
        return rank(text, files).getFirst().item();
    }
}
