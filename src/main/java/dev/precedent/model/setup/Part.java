package dev.precedent.model.setup;

import org.jspecify.annotations.Nullable;

/// One thing that Precedent needs, as set-up or the doctor found it.
///
/// @param name "git", "mongodb", "ollama", "model" or "checks"
/// @param detail what was found, in words for a person
/// @param remedy what to do, or null when nothing needs doing
public record Part(
        String name, boolean ok, String detail, @Nullable String remedy) {}
