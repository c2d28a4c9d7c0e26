package dev.precedent.model.run;

import java.util.List;

/// A file that bears on a task.
///
/// @param score from 0 to 1; 1 for a file that the task names
/// @param reason why it was found, in words for a person
/// @param history its latest commits, newest first
public record FoundFile(String path, double score, String reason, List<Commit> history) {}
