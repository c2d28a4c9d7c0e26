package dev.precedent.engine.shape;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A run's header, which takes no reading of its events.
///
/// @param message one sentence on how it ended, or an empty string
/// @param fault what kept it from finishing, when that was not the model's replies
public record RunSummaryShape(
        RunId runId,
        String task,
        RunStatus status,
        int attempts,
        String message,
        PrecedentException.@Nullable Kind fault,
        RunSummary.Disposition disposition,
        List<String> changedFiles,
        boolean useMemory,
        String client,
        @Nullable RunId retryOf,
        String author,
        Instant createdAt,
        @Nullable Instant endedAt) {

    public static RunSummaryShape of(RunSummary run) {
        return new RunSummaryShape(
                run.runId(),
                run.request().task(),
                run.status(),
                run.attempts(),
                run.message(),
                run.fault(),
                run.disposition(),
                run.changedFiles(),
                run.request().useMemory(),
                run.request().client(),
                run.request().retryOf(),
                run.author(),
                run.createdAt(),
                run.endedAt());
    }
}
