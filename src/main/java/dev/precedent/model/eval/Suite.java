package dev.precedent.model.eval;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Cases, and what all their projects know beforehand.
///
/// @param background a JSON Lines file of decisions
/// @param builtIn whether it ships with Precedent, so that its commands need no consent
public record Suite(
        String name, String description, @Nullable Path background, List<Case> cases, boolean builtIn) {}
