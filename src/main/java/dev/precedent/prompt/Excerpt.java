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
        List<String> lines = linesOf(text);
        return new Excerpt(path, lines, 0, lines.size());
    }

    /// Unlike [String#lines], this leaves a lone carriage return in its line, as git does.
    public static List<String> linesOf(String text) {
        List<String> lines = List.of(text.split("\n", -1));
        return lines.getLast().isEmpty() ? lines.subList(0, lines.size() - 1) : lines;
    }

    public Excerpt between(int otherFrom, int otherTo) {
        return new Excerpt(path, lines, otherFrom, otherTo);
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

    /// The whole file's text, with these lines replaced. A part that is taken out takes the gap after it along.
    public String replacedBy(List<String> replacement) {
        Stream<String> after =
                lines.subList(to, lines.size()).stream().dropWhile(line -> replacement.isEmpty() && line.isEmpty());
        return Stream.of(lines.subList(0, from).stream(), replacement.stream(), after)
                .flatMap(part -> part)
                .map(line -> line + "\n")
                .collect(joining());
    }

    String fenced() {
        return CodeBlocks.fence(path, text());
    }
}
