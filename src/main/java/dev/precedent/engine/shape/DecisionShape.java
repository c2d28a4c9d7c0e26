package dev.precedent.engine.shape;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.Origin;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Source;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A decision.
///
/// @param avoidBecause why it is offered as "avoid", or null if it is not
/// @param scope the globs of the files that it holds for; none if recall alone decides
/// @param files where it was learned
/// @param receipts the docs that its agent was sent before deciding
public record DecisionShape(
        DecisionId decisionId,
        String question,
        String chosen,
        String reasoning,
        double confidence,
        @Nullable Result outcome,
        int usageCount,
        @Nullable Instant lastUsed,
        AgentId routedToAgent,
        boolean golden,
        List<DecisionId> cites,
        @Nullable DecisionId supersededBy,
        DecisionStatus status,
        SourceShape source,
        int successes,
        int failures,
        @Nullable String avoidBecause,
        boolean nominated,
        @Nullable GuardShape guard,
        boolean allProjects,
        List<String> scope,
        List<String> bad,
        List<String> good,
        List<String> files,
        List<ReceiptShape> receipts,
        String author,
        Instant createdAt,
        Instant updatedAt,
        long version) {

    /// Who made a decision.
    public record SourceShape(
            Source.Kind kind,
            @Nullable String ref,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer line) {}

    public static DecisionShape of(Decision decision) {
        return citing(decision, decision.origin().cites());
    }

    public static List<DecisionShape> listOf(List<Decision> decisions) {
        return decisions.stream().map(DecisionShape::of).toList();
    }

    static DecisionShape citing(Decision decision, List<DecisionId> cites) {
        Evidence evidence = decision.evidence();
        Origin origin = decision.origin();
        return new DecisionShape(
                decision.decisionId(),
                decision.statement().question(),
                decision.statement().chosen(),
                decision.statement().reasoning(),
                evidence.confidence(),
                evidence.outcome(),
                evidence.usageCount(),
                evidence.lastUsed(),
                decision.agent(),
                decision.golden(),
                cites,
                decision.curation().supersededBy(),
                decision.status(),
                new SourceShape(
                        origin.source().kind(),
                        origin.source().ref(),
                        origin.source().line()),
                evidence.successes(),
                evidence.failures(),
                evidence.avoidBecause(),
                decision.curation().nominated(),
                GuardShape.of(decision),
                decision.placement().allProjects(),
                decision.scope().globs(),
                decision.samples().bad(),
                decision.samples().good(),
                origin.files(),
                origin.receipts().stream().map(ReceiptShape::of).toList(),
                origin.author(),
                origin.createdAt(),
                decision.updatedAt(),
                decision.version());
    }
}
