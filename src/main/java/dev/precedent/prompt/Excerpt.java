package dev.precedent.prompt;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.chat.Tokens;
import dev.precedent.model.docs.LineRange;
import java.util.List;
import java.util.stream.Stream;

/// A file, or the consecutive lines of it that a prompt has room for.
///
/// @param lines all of the file's lines
/// @param from the index of the first line shown
/// @param to the index after the last line shown
public record Excerpt(String path, List<String> lines, int from, int to) {
    public static Excerpt whole(String path, String text) {
        List<String> lines = text.lines().toList();
        return new Excerpt(path, lines, 0, lines.size());
    }

    public boolean isWhole() {
        return from == 0 && to == lines.size();
    }

    public String text() {
        return String.join("\n", lines.subList(from, to));
    }

    public int tokens() {
        return Tokens.estimate(text());
    }

    public LineRange range() {
        return new LineRange(from + 1, to);
    }

    /// The whole file's text, with these lines replaced.
    public String replacedBy(String replacement) {
        return Stream.of(lines.subList(0, from), replacement.lines().toList(), lines.subList(to, lines.size()))
                .flatMap(List::stream)
                .collect(joining("\n", "", "\n"));
    }

    String fenced() {
        return CodeBlocks.fence(path, text());
    }
}
