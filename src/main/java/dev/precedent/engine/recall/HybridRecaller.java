package dev.precedent.engine.recall;

import dev.precedent.engine.api.Recaller;
import dev.precedent.learning.recall.FilesInPlay;
import dev.precedent.learning.recall.Question;
import dev.precedent.learning.recall.Recollection;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.project.Roster;
import java.util.List;
import java.util.function.Supplier;

/// Recall by words and meaning, then evidence.
public final class HybridRecaller implements Recaller {
    private final KnowledgeIndex index;
    private final Supplier<Roster> roster;

    /// Recalls from one project's index.
    ///
    /// @param roster says whose the files in play are; it is asked only when a query has files
    public HybridRecaller(KnowledgeIndex index, Supplier<Roster> roster) {
        this.index = index;
        this.roster = roster;
    }

    @Override
    public Recall recall(Query query) {
        if (query.limit() < 1) {
            throw PrecedentException.badInput("The limit must be at least 1, not %d.".formatted(query.limit()));
        }
        List<String> terms = index.terms(query.text());
        if (terms.isEmpty()) {
            return Recall.NOTHING;
        }
        FilesInPlay files = query.files().isEmpty() ? FilesInPlay.NONE : FilesInPlay.of(query.files(), roster.get());
        var question =
                new Question(query.text(), terms, index.embed(query.text()), files, query.agent(), query.limit());
        return index.read(memory -> Recollection.of(memory, question));
    }
}
