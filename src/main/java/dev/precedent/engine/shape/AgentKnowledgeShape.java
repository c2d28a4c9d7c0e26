package dev.precedent.engine.shape;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.precedent.model.knowledge.AgentKnowledge;
import java.util.List;

/// All of an agent's knowledge.
public record AgentKnowledgeShape(
        @JsonUnwrapped AgentShape agent, List<DecisionShape> decisions, List<PatternShape> patterns) {

    public static AgentKnowledgeShape of(AgentKnowledge knowledge) {
        return of(knowledge, 0, Integer.MAX_VALUE);
    }

    /// With one page of its decisions. The totals still count them all.
    public static AgentKnowledgeShape of(AgentKnowledge knowledge, int offset, int limit) {
        return new AgentKnowledgeShape(
                AgentShape.of(knowledge),
                DecisionShape.listOf(
                        knowledge.decisions().stream().skip(offset).limit(limit).toList()),
                knowledge.patterns().stream().map(PatternShape::of).toList());
    }
}
