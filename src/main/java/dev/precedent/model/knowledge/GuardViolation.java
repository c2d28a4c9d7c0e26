package dev.precedent.model.knowledge;

/// Where a change breaks a guard.
///
/// @param line the added line's number, or 0 when a required pattern is missing from the whole file
/// @param text the offending line, or an empty string
public record GuardViolation(Guard guard, String path, int line, String text) {}
