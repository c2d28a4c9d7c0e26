package dev.precedent.model.knowledge;

import java.time.Instant;

/// One success or failure.
public record Mark(Instant at, boolean succeeded) {}
