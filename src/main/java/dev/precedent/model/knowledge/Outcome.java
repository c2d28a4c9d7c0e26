package dev.precedent.model.knowledge;

import dev.precedent.model.ProjectId;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A verdict. There is at most one for each subject and judge: a later one replaces it.
public record Outcome(
        ProjectId project,
        Subject subject,
        Judge judge,
        Result result,
        @Nullable String note,
        String author,
        Instant at) {
    /// The strongest judge's verdict; of several by that judge, the last in the stream.
    public static Optional<Outcome> strongest(Stream<Outcome> verdicts) {
        return verdicts.reduce((best, next) -> next.judge().compareTo(best.judge()) >= 0 ? next : best);
    }
}
