package dev.precedent.engine.recall;

import dev.precedent.engine.api.Recaller;
import dev.precedent.learning.recall.Recollection;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Recall;
import java.util.List;

/// Searches the knowledge by words and meaning, whatever files it holds for.
public record HybridRecaller(KnowledgeIndex index, LearningRouter router) implements Recaller {
    @Override
    public Recall recall(Query query) {
        if (query.limit() < 1) {
            throw PrecedentException.badInput("The limit must be at least 1, not %d.".formatted(query.limit()));
        }
        return router.question(query.text(), List.of())
                .map(question ->
                        index.read(memory -> new Recollection(memory, question).recall(query.agent(), query.limit())))
                .orElse(Recall.NOTHING);
    }
}
