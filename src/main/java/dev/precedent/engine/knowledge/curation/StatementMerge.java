package dev.precedent.engine.knowledge.curation;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.engine.api.Decisions;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Statement;
import org.jspecify.annotations.Nullable;

/// Merges an edit with what others have done to the statement meanwhile, text by text.
final class StatementMerge {
    private StatementMerge() {}

    static Statement apply(Decisions.Edit edit, Statement current) {
        Statement seen = requireNonNullElse(edit.seen(), current);
        String question = merge("question", edit.question(), seen.question(), current.question());
        String chosen = merge("chosen", edit.chosen(), seen.chosen(), current.chosen());
        // A rule in one line stays one, or its old words would go on being sent as its question.
        return Statement.checked(
                !current.hasQuestion() && question.equals(current.question()) ? chosen : question,
                chosen,
                merge("reasoning", edit.reasoning(), seen.reasoning(), current.reasoning()));
    }

    private static String merge(String field, @Nullable String typed, String seen, String current) {
        if (typed == null || typed.strip().equals(seen.strip())) {
            return current;
        }
        if (!current.equals(seen.strip()) && !current.equals(typed.strip())) {
            throw PrecedentException.conflict(
                    "Somebody else has changed this decision's \"%s\" to \"%s\" since you opened it. Nothing was saved: combine the two and save again."
                            .formatted(field, Words.shorten(current, 500)));
        }
        return typed;
    }
}
