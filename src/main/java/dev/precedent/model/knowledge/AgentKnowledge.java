package dev.precedent.model.knowledge;

import dev.precedent.model.AgentId;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// One agent's share of a project's knowledge.
public record AgentKnowledge(
        AgentId agentId,
        String domain,
        List<Decision> decisions,
        List<LearnedPattern> patterns,
        List<String> requiredDocs) {
    /// The mean confidence of its current decisions, or 0 when it has none.
    public double averageConfidence() {
        return decisions.stream()
                .filter(Decision::isCurrent)
                .mapToDouble(decision -> decision.evidence().confidence())
                .average()
                .orElse(0);
    }

    public int successes() {
        return rated().mapToInt(Evidence::successes).sum();
    }

    /// How many uses of its decisions have a verdict.
    public int judged() {
        return successes() + rated().mapToInt(Evidence::failures).sum();
    }

    public double successRate() {
        return judged() == 0 ? 0 : (double) successes() / judged();
    }

    public Optional<Instant> lastUpdated() {
        return decisions.stream().map(Decision::updatedAt).max(Comparator.naturalOrder());
    }

    private Stream<Evidence> rated() {
        return decisions.stream().filter(Decision::isRated).map(Decision::evidence);
    }
}
