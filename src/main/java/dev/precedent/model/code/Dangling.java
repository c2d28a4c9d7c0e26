package dev.precedent.model.code;

import java.util.List;

/// Something that a change took away, and the places that still need it.
///
/// @param gone a declaration's name, or a file's path
/// @param from the file that had the declaration, or else that same path
public record Dangling(String gone, String from, List<Occurrence> uses) {}
