package dev.precedent.engine.shape;

import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.AgentKnowledge;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// An agent's knowledge without its decisions and patterns.
///
/// @param lastUpdated null while it has no decision
public record AgentShape(
        AgentId agentId,
        String domain,
        List<String> requiredDocs,
        int totalDecisions,
        int totalPatterns,
        double averageConfidence,
        double successRate,
        @Nullable Instant lastUpdated) {

    public static AgentShape of(AgentKnowledge knowledge) {
        return new AgentShape(
                knowledge.agentId(),
                knowledge.domain(),
                knowledge.requiredDocs(),
                knowledge.decisions().size(),
                knowledge.patterns().size(),
                knowledge.averageConfidence(),
                knowledge.successRate(),
                knowledge.lastUpdated().orElse(null));
    }
}
