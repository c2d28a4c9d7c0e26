package dev.precedent.syntax;

import dev.precedent.model.docs.LineRange;

/// What to cut from a text so that the rest stays tidy.
final class Cuts {
    /// From `start` up to, and without, `end`.
    record Span(int start, int end) {}

    private Cuts() {}

    /// An entry of a list, with its comma.
    static Span item(ParsedFile source, Node item) {
        Node comma = item.next().is(",") ? item.next() : item;
        if (standsAlone(source, item.start, comma.end)) {
            return new Span(source.lineStart(source.line(item.start)), source.lineStart(source.lastLine(comma) + 1));
        }
        if (item.next().is(",") && comma.next().named) {
            return new Span(item.start, comma.next().start);
        }
        return item.previous().is(",") ? new Span(item.previous().start, item.end) : new Span(item.start, comma.end);
    }

    /// A statement, without the comment above it.
    static Span statement(ParsedFile source, Node statement) {
        if (!standsAlone(source, statement.start, statement.end)) {
            return new Span(statement.start, statement.end);
        }
        return lines(source, new LineRange(source.line(statement.start), source.lastLine(statement)));
    }

    /// Of the blank gaps before and after the lines one stays, and none at the edge of a file or a block.
    static Span lines(ParsedFile source, LineRange lines) {
        int last = source.line(source.text.length());
        int above = lines.first() - 1;
        int below = lines.last() + 1;
        while (above > 0 && source.lineText(above).isBlank()) {
            above--;
        }
        while (below <= last && source.lineText(below).isBlank()) {
            below++;
        }
        String before = above > 0 ? source.lineText(above).strip() : "{";
        String after = below <= last ? source.lineText(below).strip() : "}";
        boolean opens = before.endsWith("{") || (source.family == Family.PYTHON && before.endsWith(":"));
        boolean closes = after.startsWith("}");
        boolean keepAfter = !opens && !closes && below - lines.last() > lines.first() - above;
        boolean keepBefore = !keepAfter && !closes;
        return new Span(
                source.lineStart(keepBefore ? lines.first() : above + 1),
                source.lineStart(keepAfter ? lines.last() + 1 : below));
    }

    /// Whether only space, a separator or a comment shares its lines.
    static boolean standsAlone(ParsedFile source, int start, int end) {
        if (!source.startsLine(start)) {
            return false;
        }
        int lineEnd = source.lineStart(source.line(Math.max(start, end - 1)) + 1);
        for (int at = end; at < lineEnd; at++) {
            char letter = source.text.charAt(at);
            if (!Character.isWhitespace(letter)
                    && letter != ';'
                    && letter != ','
                    && !source.root.at(at).isComment()) {
                return false;
            }
        }
        return true;
    }
}
