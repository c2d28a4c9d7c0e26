package dev.precedent.model.docs;

import java.util.List;
import org.jspecify.annotations.Nullable;

/// What one agent is sent of one doc, with its receipt.
public record Reading(
        Receipt receipt, List<Passage> passages, @Nullable String summary) {}
