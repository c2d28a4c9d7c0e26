package dev.precedent.engine.knowledge;

import static java.util.Objects.requireNonNull;

import dev.precedent.engine.api.Verdicts;
import dev.precedent.engine.recall.KnowledgeIndex;
import dev.precedent.model.DecisionId;
import dev.precedent.model.ProjectId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedding;
import java.util.List;
import java.util.Map;

/// What an amendment did.
public final class Amended {
    private final List<Verdicts.Move> moves;
    private final Map<DecisionId, Decision> seen;
    private final Map<DecisionId, Embedding> vectors;
    private final PatternUpkeep.Changes patterns;

    Amended(
            List<Verdicts.Move> moves,
            Map<DecisionId, Decision> seen,
            Map<DecisionId, Embedding> vectors,
            PatternUpkeep.Changes patterns) {
        this.moves = moves;
        this.seen = seen;
        this.vectors = vectors;
        this.patterns = patterns;
    }

    /// The decisions that changed.
    public List<Verdicts.Move> moves() {
        return moves.stream().filter(move -> !move.after().isReport()).toList();
    }

    Decision decision(DecisionId id) {
        return requireNonNull(seen.get(id));
    }

    /// Lets this process recall its own write at once, without waiting for the change stream.
    void showIn(KnowledgeIndex index, ProjectId project) {
        for (Verdicts.Move move : moves) {
            Decision decision = move.after();
            if (decision.isReport() || !decision.placement().showsIn(project)) {
                index.remove(decision.decisionId());
            } else {
                index.put(decision, vectors.get(decision.decisionId()));
            }
        }
        patterns.saved().forEach(index::put);
        patterns.removed().forEach(index::remove);
    }
}
