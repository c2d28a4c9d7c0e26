package dev.precedent.model.turn;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/// How one client's hooks stand in a checkout.
///
/// @param fault what went wrong most recently, or null if nothing has in the last day
public record HookStanding(
        Editor editor,
        boolean installed,
        @Nullable Instant lastCall,
        @Nullable String fault) {}
