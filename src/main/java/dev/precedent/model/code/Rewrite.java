package dev.precedent.model.code;

import java.util.List;
import java.util.Map;

/// A change to several files that code has worked out, and not yet made. The moves come first.
///
/// @param moves each file's new path, by its old one
/// @param texts each changed or new file's whole text, by its path after the moves
/// @param doubtful the lines that may mean the same thing but were left, such as a string that holds a renamed name
public record Rewrite(Map<String, String> moves, Map<String, String> texts, List<Occurrence> doubtful) {}
