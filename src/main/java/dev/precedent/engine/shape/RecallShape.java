package dev.precedent.engine.shape;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Scored;
import java.util.List;

/// What the knowledge has to say about a text, best first.
public record RecallShape(List<ScoredDecision> follow, List<ScoredDecision> avoid, List<ScoredPattern> patterns) {

    /// A decision's fields, with its score and the reason for its rank.
    public record ScoredDecision(@JsonUnwrapped DecisionShape decision, double score, String reason) {
        static ScoredDecision of(Scored<Decision> scored) {
            return new ScoredDecision(DecisionShape.of(scored.item()), scored.score(), scored.reason());
        }
    }

    /// A pattern's fields, with its score and the reason for its rank.
    public record ScoredPattern(@JsonUnwrapped PatternShape pattern, double score, String reason) {
        static ScoredPattern of(Scored<LearnedPattern> scored) {
            return new ScoredPattern(PatternShape.of(scored.item()), scored.score(), scored.reason());
        }
    }

    public static RecallShape of(Recall recall) {
        return new RecallShape(
                recall.follow().stream().map(ScoredDecision::of).toList(),
                recall.avoid().stream().map(ScoredDecision::of).toList(),
                recall.patterns().stream().map(ScoredPattern::of).toList());
    }
}
