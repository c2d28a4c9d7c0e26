package dev.precedent.engine.shape;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PatternId;
import dev.precedent.model.knowledge.LearnedPattern;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A pattern.
///
/// @param codeSnippet left out when there is none
public record PatternShape(
        PatternId patternId,
        String name,
        String description,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String codeSnippet,
        int frequency,
        double successRate,
        AgentId routedToAgent,
        List<DecisionId> members,
        boolean faded) {

    public static PatternShape of(LearnedPattern pattern) {
        return new PatternShape(
                pattern.patternId(),
                pattern.name(),
                pattern.description(),
                pattern.codeSnippet(),
                pattern.frequency(),
                pattern.successRate(),
                pattern.routedToAgent(),
                pattern.members(),
                pattern.faded());
    }
}
