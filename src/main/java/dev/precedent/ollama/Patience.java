package dev.precedent.ollama;

import java.time.Duration;

/// How long the server may stay silent before it counts as stalled.
///
/// @param first before the first line, which may wait for a model to load, for other requests and for the prompt
/// @param between from one line to the next
record Patience(Duration first, Duration between) {
    /// The server is silent while it verifies or converts gigabytes.
    static final Patience SLOW_WORK = of(Duration.ofHours(1));

    static Patience of(Duration limit) {
        return new Patience(limit, limit);
    }
}
