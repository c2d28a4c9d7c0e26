package dev.precedent.model.run;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// A task as it was handed in.
///
/// @param useMemory false to run without precedents and patterns. Guards hold either way.
/// @param client the front door: "window", "cli", "http", or an MCP client's name
/// @param retryOf the failed run that this one tries again, whose correction it must follow
/// @param files those pinned to be read or changed, relative to the repository; they need not exist yet
/// @param implementer null to let the model's profile choose
/// @param followUpOf the run whose change this one builds on
public record RunRequest(
        String task,
        boolean useMemory,
        String client,
        @Nullable RunId retryOf,
        List<String> files,
        @Nullable ImplementerKind implementer,
        @Nullable RunId followUpOf) {
    /// The longest task, in characters.
    public static final int LIMIT = 8_000;

    public static final int MOST_FILES = 100;

    /// A stored request may have no `files`.
    public RunRequest {
        files = requireNonNullElse(files, List.of());
    }

    public RunRequest(String task, boolean useMemory, String client, @Nullable RunId retryOf) {
        this(task, useMemory, client, retryOf, List.of(), null, null);
    }

    public static RunRequest of(String task, String client) {
        return new RunRequest(task, true, client, null);
    }

    public boolean isByHand() {
        return client.equals(TouchUp.CLIENT);
    }

    /// The run that this one tries again or builds on.
    public Optional<RunId> earlier() {
        return Optional.ofNullable(retryOf == null ? followUpOf : retryOf);
    }

    public static void requireShort(String task) {
        if (task.length() > LIMIT) {
            throw PrecedentException.badInput(
                    "A task may have at most %s, and this one has %,d. Keep long text in a required doc."
                            .formatted(Words.count(LIMIT, "character"), task.length()));
        }
    }
}
