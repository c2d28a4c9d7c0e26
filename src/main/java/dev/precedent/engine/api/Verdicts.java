package dev.precedent.engine.api;

import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Subject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Saying how things turned out.
public interface Verdicts {
    /// Records a verdict and moves all that follows from it, in one transaction. It replaces the judge's earlier one on
    /// the subject. Each note on a Failed verdict becomes a decision, which stands until the verdict is changed.
    ///
    /// @param judge `PERSON` or `MCP`
    Learned give(Subject subject, Judge judge, Result result, @Nullable String note);

    /// A person's Failed verdict, with a note that may be just for this once, have a scope, or be about one line.
    Learned correct(Subject subject, Note note);

    /// Takes the judge's verdict back. Its corrections are retired.
    Learned clear(Subject subject, Judge judge);

    /// What people have said of a subject, as [#restore] can put it back.
    Standing standing(Subject subject);

    Learned restore(Subject subject, Standing standing);

    /// A person's verdict, if there is one, and the subject's corrections as they stand.
    record Standing(@Nullable Outcome verdict, List<Decision> corrections) {}

    /// The run or decision that an id, a unique prefix of one, or `last` names.
    Subject resolve(String reference);

    /// The decisions that a verdict changed. Repeating a verdict changes none.
    record Learned(List<Move> moves) {
        public List<Decision> changed() {
            return moves.stream().map(Move::after).toList();
        }
    }

    /// One decision before and after a verdict.
    ///
    /// @param before null for the decision that the note became
    record Move(@Nullable Decision before, Decision after) {}
}
