package dev.precedent.learning.recall;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PatternId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Example;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/// All that a project knows, arranged for search. One thread may write, or many may read.
public final class Memory {
    private final Catalog<DecisionId, Decision> decisions;
    private final Catalog<PatternId, LearnedPattern> patterns;
    private final Map<AgentId, Integer> decisionCounts = new HashMap<>();

    /// An empty memory.
    ///
    /// @param terms splits a text into terms
    public Memory(Function<String, List<String>> terms) {
        decisions = new Catalog<>(Memory::words, terms);
        patterns = new Catalog<>(Memory::meaning, terms);
    }

    /// The text that a statement's vector is made from. Reasoning is left out: it drowns a short rule.
    public static String meaning(Statement statement) {
        return statement.question() + "\n" + statement.chosen();
    }

    /// The text that a pattern's vector is made from.
    public static String meaning(LearnedPattern pattern) {
        return pattern.name() + "\n" + pattern.description();
    }

    public void put(Decision decision, float[] vector) {
        forget(decision.decisionId());
        decisions.put(decision.decisionId(), decision, vector);
        decisionCounts.merge(decision.agent(), 1, Integer::sum);
    }

    public void remove(DecisionId id) {
        forget(id);
        decisions.remove(id);
    }

    /// For reading; write through [#put] and [#remove].
    public Catalog<DecisionId, Decision> decisions() {
        return decisions;
    }

    public Catalog<PatternId, LearnedPattern> patterns() {
        return patterns;
    }

    public int decisionCount(AgentId agent) {
        return decisionCounts.getOrDefault(agent, 0);
    }

    private void forget(DecisionId id) {
        decisions.get(id).ifPresent(held -> decisionCounts.merge(held.agent(), -1, Integer::sum));
    }

    private static String words(Decision decision) {
        Example example = decision.evidence().example();
        return String.join(
                "\n",
                meaning(decision.statement()),
                decision.statement().reasoning(),
                example == null ? "" : example.task());
    }
}
