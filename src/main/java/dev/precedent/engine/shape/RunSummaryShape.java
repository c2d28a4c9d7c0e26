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
/// @param appliedWith the follow-up whose Apply took this run's change along
/// @param files those pinned to the task
public record RunSummaryShape(
        RunId runId,
        String task,
        RunStatus status,
        int attempts,
        String message,
        PrecedentException.@Nullable Kind fault,
        RunSummary.Disposition disposition,
        @Nullable RunId appliedWith,
        List<String> changedFiles,
        List<String> files,
        boolean useMemory,
        String client,
        @Nullable RunId retryOf,
        @Nullable RunId followUpOf,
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
                run.appliedWith(),
                run.changedFiles(),
                run.request().files(),
                run.request().useMemory(),
                run.request().client(),
                run.request().retryOf(),
                run.request().followUpOf(),
                run.author(),
                run.createdAt(),
                run.endedAt());
    }
}
