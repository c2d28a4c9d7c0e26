package dev.precedent.prompt;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.Words;
import java.util.List;
import java.util.stream.Stream;

/// What a run is asked to do.
///
/// @param earlier for a follow-up, the tasks that are done already, oldest first
public record Task(String text, List<String> earlier) {
    /// The question that a decision about this task answers.
    public String question(String format) {
        return format.formatted(Words.shorten(text, 240).replaceFirst("[.!]+$", ""));
    }

    /// With the earlier tasks, since "make it darker" says little alone.
    public String inContext() {
        return Stream.concat(earlier.stream(), Stream.of(text)).collect(joining("\n"));
    }
}
