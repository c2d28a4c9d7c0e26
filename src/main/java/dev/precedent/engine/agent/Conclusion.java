package dev.precedent.engine.agent;

import dev.precedent.model.knowledge.Result;
import dev.precedent.model.run.RunStatus;
import org.jspecify.annotations.Nullable;

/// How the agents' work ended.
///
/// @param checks what the checks and guards say of the run's decisions, or null when they say nothing
public record Conclusion(
        RunStatus status, String message, @Nullable Result checks) {}
