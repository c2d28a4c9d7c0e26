package dev.precedent.model.knowledge;

import dev.precedent.model.ProjectId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/// A verdict. There is at most one for each subject and judge: a later one replaces it.
public record Outcome(
        ProjectId project,
        Subject subject,
        Judge judge,
        Result result,
        @Nullable String note,
        String author,
        Instant at) {}
