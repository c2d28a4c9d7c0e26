package dev.precedent.model.knowledge;

import dev.precedent.model.AgentId;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// One agent's share of a project's knowledge.
///
/// @param work how a stage's own work has turned out, which its success rate is about; empty for an expert
public record AgentKnowledge(
        AgentId agentId,
        String domain,
        List<Decision> decisions,
        List<LearnedPattern> patterns,
        List<String> requiredDocs,
        List<Mark> work) {
    /// The mean confidence of its current decisions, or 0 when it has none.
    public double averageConfidence() {
        return decisions.stream()
                .filter(Decision::isCurrent)
                .mapToDouble(decision -> decision.evidence().confidence())
                .average()
                .orElse(0);
    }

    public int successes() {
        return agentId.isStage()
                ? (int) work.stream().filter(Mark::succeeded).count()
                : rated().mapToInt(Evidence::successes).sum();
    }

    /// How many uses of its decisions, or for a stage how many runs, have a verdict.
    public int judged() {
        return agentId.isStage()
                ? work.size()
                : successes() + rated().mapToInt(Evidence::failures).sum();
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
