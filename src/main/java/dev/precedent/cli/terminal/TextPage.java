package dev.precedent.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Lines for a person to read, laid out for one width.
public final class TextPage {
    /// The width of a pipe: nothing is wrapped or cut, so that `grep` sees whole lines.
    static final int UNBOUNDED = Integer.MAX_VALUE;

    private static final int NARROWEST_COLUMN = 24;
    private static final int LABEL_WIDTH = 13;
    private static final String GAP = "  ";

    private final int width;
    private final List<Text> lines = new ArrayList<>();

    TextPage(int width) {
        this.width = width;
    }

    public TextPage line(String line) {
        return line(Text.of(line));
    }

    public TextPage line(Text line) {
        lines.add(line);
        return this;
    }

    /// Leaves one blank line, unless there is one already or nothing above.
    public TextPage gap() {
        return lines.isEmpty() || lines.getLast().width() == 0 ? this : line(Text.EMPTY);
    }

    public TextPage heading(String title) {
        return gap().line(Style.STRONG.of(title));
    }

    public TextPage prose(String text) {
        return prose(Text.EMPTY, Style.PLAIN, text);
    }

    /// Wraps the text beside the label, with its later lines indented to match.
    public TextPage prose(Text label, Style style, String text) {
        Text indent = Text.EMPTY.paddedTo(label.width());
        int room = Math.max(NARROWEST_COLUMN, width - label.width());
        List<String> wrapped = text.lines().flatMap(line -> wrap(line, room)).toList();
        for (int i = 0; i < wrapped.size(); i++) {
            line((i == 0 ? label : indent).then(style.of(wrapped.get(i))));
        }
        return this;
    }

    /// A named value. An empty one is left out.
    public TextPage field(String name, String value) {
        return prose(Style.QUIET.of(GAP + name).paddedTo(LABEL_WIDTH).then(" "), Style.PLAIN, value);
    }

    /// Code or a program's output, line for line.
    public TextPage verbatim(String indent, Style style, String text) {
        text.lines().forEach(line -> line(style.of((indent + line).stripTrailing())));
        return this;
    }

    /// Rows in aligned columns. The last column gives way to fit the width.
    public TextPage table(List<List<Text>> rows) {
        int last = rows.isEmpty() ? 0 : rows.getFirst().size() - 1;
        int[] widths = IntStream.range(0, last)
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).width())
                        .max()
                        .orElse(0))
                .toArray();
        for (List<Text> row : rows) {
            Text line = Text.EMPTY;
            for (int column = 0; column < last; column++) {
                line = line.then(row.get(column).paddedTo(widths[column])).then(GAP);
            }
            line(line.then(row.get(last).cutTo(Math.max(NARROWEST_COLUMN, width - line.width()))));
        }
        return this;
    }

    public TextPage table(List<String> headings, List<List<Text>> rows) {
        List<Text> top = headings.stream().map(Style.QUIET::of).toList();
        return table(Stream.concat(Stream.of(top), rows.stream()).toList());
    }

    /// Says what to do next.
    public TextPage next(Hint... hints) {
        return next(List.of(hints));
    }

    public TextPage next(List<Hint> hints) {
        if (hints.isEmpty()) {
            return this;
        }
        return gap().table(hints.stream()
                .map(hint ->
                        List.of(Style.ACCENT.of(GAP + "precedent " + hint.command()), Style.QUIET.of(hint.effect())))
                .toList());
    }

    List<Text> lines() {
        return lines;
    }

    /// Breaks at spaces only, so that a long path stays whole.
    private static Stream<String> wrap(String line, int room) {
        var pieces = Stream.<String>builder();
        int start = 0;
        while (line.length() - start > room) {
            int space = line.lastIndexOf(' ', start + room);
            int end = space > start ? space : line.indexOf(' ', start + room);
            if (end < 0) {
                break;
            }
            pieces.add(line.substring(start, end));
            start = end + 1;
        }
        return pieces.add(line.substring(start)).build();
    }
}
