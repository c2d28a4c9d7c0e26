package dev.precedent.engine.shape;

import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Subject;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One judge's verdict on a run or a decision.
///
/// @param once the notes that were just for the retry
/// @param author the person at whose machine it was given
public record VerdictShape(
        Subject subject,
        Judge judge,
        Result result,
        @Nullable String note,
        List<String> once,
        String author,
        Instant at) {
    public static VerdictShape of(Outcome given) {
        return new VerdictShape(
                given.subject(),
                given.judge(),
                given.result(),
                given.note(),
                given.steering(),
                given.author(),
                given.at());
    }
}
