package dev.precedent.model.run;

import dev.precedent.model.RunId;
import org.jspecify.annotations.Nullable;

/// A task as it was handed in.
///
/// @param useMemory false to run without precedents, patterns and guards
/// @param client the front door: "window", "cli", "http", or an MCP client's name
/// @param retryOf the failed run that this one tries again, whose correction it must follow
public record RunRequest(
        String task,
        boolean useMemory,
        String client,
        @Nullable RunId retryOf) {
    /// The longest task, in characters.
    public static final int LIMIT = 8_000;

    public static RunRequest of(String task, String client) {
        return new RunRequest(task, true, client, null);
    }
}
