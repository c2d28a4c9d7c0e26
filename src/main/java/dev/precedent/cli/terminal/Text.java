package dev.precedent.cli.terminal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// One line of styled text. Everything shown to a person is one of these, and none can hold a control character, so
/// nothing that a model or a repository wrote can drive the terminal.
public final class Text {
    public static final Text EMPTY = new Text(List.of());

    /// All controls but the tab, and the marks that reorder text or break a line.
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\x{2028}-\\x{202E}\\x{2066}-\\x{2069}&&[^\\t]]");

    private record Span(String text, Style style) {}

    private final List<Span> spans;

    private Text(List<Span> spans) {
        this.spans = spans;
    }

    public static Text of(String text) {
        return of(text, Style.PLAIN);
    }

    static Text of(String text, Style style) {
        String shown = CONTROLS.matcher(text)
                .replaceAll(control -> "<U+%04X>".formatted(control.group().codePointAt(0)));
        return new Text(List.of(new Span(shown, style)));
    }

    public Text then(String more) {
        return then(of(more));
    }

    public Text then(Text more) {
        return new Text(Stream.concat(spans.stream(), more.spans.stream()).toList());
    }

    int width() {
        return spans.stream()
                .mapToInt(span -> span.text().codePointCount(0, span.text().length()))
                .sum();
    }

    Text paddedTo(int width) {
        return then(" ".repeat(Math.max(0, width - width())));
    }

    /// Cut to `width` with an ellipsis, if it is longer.
    Text cutTo(int width) {
        if (width() <= width) {
            return this;
        }
        var kept = new ArrayList<Span>();
        int room = width - 1;
        for (Span span : spans) {
            int length =
                    Math.min(room, span.text().codePointCount(0, span.text().length()));
            kept.add(new Span(span.text().substring(0, span.text().offsetByCodePoints(0, length)), span.style()));
            room -= length;
        }
        return new Text(kept).then("…");
    }

    String render(boolean colour) {
        return spans.stream()
                .map(span -> colour ? span.style().paint(span.text()) : span.text())
                .collect(joining());
    }
}
