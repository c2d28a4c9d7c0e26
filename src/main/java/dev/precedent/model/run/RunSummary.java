package dev.precedent.model.run;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.ProjectId;
import dev.precedent.model.RunId;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A run's header: what a list shows without reading its events.
///
/// @param message one sentence on how it ended, or an empty string
/// @param fault why it could not finish, when the status is `ERROR` and the cause was not the model's replies
/// @param startFiles those that Research chose
/// @param changedFiles the files in its diff
/// @param appliedWith the follow-up whose Apply took this run's change along
/// @param version rises with every write but a lease's renewal
public record RunSummary(
        RunId runId,
        ProjectId project,
        RunRequest request,
        String author,
        Instant createdAt,
        RunStatus status,
        String message,
        PrecedentException.@Nullable Kind fault,
        int attempts,
        List<String> startFiles,
        List<String> changedFiles,
        @Nullable Instant endedAt,
        Disposition disposition,
        @Nullable RunId appliedWith,
        boolean cancelRequested,
        long version) {
    /// What the developer did with the change.
    public enum Disposition {
        PENDING,
        APPLIED,
        DISCARDED
    }

    /// A stored one may have no `startFiles`.
    public RunSummary {
        startFiles = requireNonNullElse(startFiles, List.of());
    }

    public static RunSummary queued(RunId runId, ProjectId project, RunRequest request, String author, Instant now) {
        return new RunSummary(
                runId,
                project,
                request,
                author,
                now,
                RunStatus.QUEUED,
                "",
                null,
                0,
                List.of(),
                List.of(),
                null,
                Disposition.PENDING,
                null,
                false,
                1);
    }

    /// Whether it has a finished change that is neither applied nor discarded.
    public boolean awaitsReview() {
        return status.isJudgeable() && !changedFiles.isEmpty() && disposition == Disposition.PENDING;
    }
}
