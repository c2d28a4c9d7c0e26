package dev.precedent.ui.diff;

import static java.util.stream.Collectors.toCollection;

import dev.precedent.model.code.Parsers;
import dev.precedent.model.code.Piece;
import dev.precedent.model.code.Tree;
import dev.precedent.model.diff.DiffLine;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.diff.Hunk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/// Finds what to colour in a hunk. Each side is parsed by itself, which the grammars take although it is no whole file.
final class Colours {
    /// Beyond this it is generated code, which nobody reads.
    private static final int MOST_CHARACTERS = 1 << 20;

    private Colours() {}

    /// Columns of a line, and their style class.
    record Span(int from, int to, String style) {}

    static Map<DiffLine, List<Span>> of(FileDiff file, Parsers parsers) {
        var spans = new HashMap<DiffLine, List<Span>>();
        for (Hunk hunk : file.hunks()) {
            for (DiffLine.Kind absent : List.of(DiffLine.Kind.ADDED, DiffLine.Kind.REMOVED)) {
                List<DiffLine> lines = hunk.lines().stream()
                        .filter(line -> line.kind() != absent)
                        .toList();
                String text = absent == DiffLine.Kind.ADDED ? hunk.before() : hunk.after();
                if (text.length() <= MOST_CHARACTERS) {
                    parsers.tree(file.path(), text).ifPresent(tree -> spans.putAll(byLine(lines, tree)));
                }
            }
        }
        return spans;
    }

    private static Map<DiffLine, List<Span>> byLine(List<DiffLine> lines, Tree tree) {
        Deque<Span> ahead = Stream.concat(
                        tree.comments().stream().map(comment -> new Span(comment.start(), comment.end(), "comment")),
                        tree.tokens().stream().map(token -> new Span(token.start(), token.end(), styleOf(token))))
                .filter(span -> !span.style().isEmpty())
                .sorted(Comparator.comparingInt(Span::from))
                .collect(toCollection(ArrayDeque::new));
        var spans = new HashMap<DiffLine, List<Span>>();
        int start = 0;
        for (DiffLine line : lines) {
            int end = start + line.text().length();
            var own = new ArrayList<Span>();
            while (!ahead.isEmpty() && ahead.getFirst().from() < end) {
                Span next = ahead.removeFirst();
                if (next.to() > start) {
                    own.add(new Span(Math.max(0, next.from() - start), Math.min(next.to(), end) - start, next.style()));
                }
                if (next.to() > end) {
                    ahead.addFirst(next);
                    break;
                }
            }
            spans.put(line, own);
            start = end + 1;
        }
        return spans;
    }

    private static String styleOf(Piece token) {
        return token.parent().is(Piece.Role.STRING)
                ? "string"
                : switch (token.role()) {
                    case KEYWORD -> "keyword";
                    case STRING -> "string";
                    case NUMBER, COLOR -> "number";
                    case NAME -> "member";
                    default -> "";
                };
    }
}
