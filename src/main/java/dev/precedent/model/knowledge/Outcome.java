package dev.precedent.model.knowledge;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.ProjectId;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A verdict. There is at most one for each subject and judge: a later one replaces it.
///
/// @param note the latest that was not just for this once
/// @param steering the notes that are for the retry alone, oldest first
public record Outcome(
        ProjectId project,
        Subject subject,
        Judge judge,
        Result result,
        @Nullable String note,
        List<String> steering,
        String author,
        Instant at) {

    /// A stored one may have no `steering`.
    public Outcome {
        steering = requireNonNullElse(steering, List.of());
    }

    /// The strongest judge's verdict; of several by that judge, the last in the stream.
    public static Optional<Outcome> strongest(Stream<Outcome> verdicts) {
        return verdicts.reduce((best, next) -> next.judge().compareTo(best.judge()) >= 0 ? next : best);
    }

    /// Whether all that it says is for this once, so that it is neither for nor against any decision.
    public boolean teachesNothing() {
        return note == null && !steering.isEmpty();
    }
}
