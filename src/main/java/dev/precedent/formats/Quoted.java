package dev.precedent.formats;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;

/// Puts any text into Markdown so that it stays text, and takes it out again unchanged.
///
/// One plain line stands as it is. Anything else becomes a block quote, which no heading, fence or mark can leave.
public final class Quoted {
    private static final Pattern PLAIN = Pattern.compile("(?:[\\p{L}\\d\"'($]|`[^`])[^\\n]*+");
    private static final Pattern COMMENT = Pattern.compile("<(\\\\*+)!--");
    private static final Pattern ESCAPED_COMMENT = Pattern.compile("<\\\\(\\\\*+)!--");

    private Quoted() {}

    public static boolean isPlain(String text) {
        return PLAIN.matcher(TextFile.clean(text)).matches();
    }

    public static String write(String text) {
        String safe = COMMENT.matcher(TextFile.clean(text).replace('\0', ' ')).replaceAll("<\\\\$1!--");
        return isPlain(text)
                ? safe
                : safe.lines().map(line -> line.isEmpty() ? ">" : "> " + line).collect(joining("\n"));
    }

    /// The text on one line, to follow a heading's or a list item's mark.
    public static String inline(String text) {
        return COMMENT.matcher(text.replaceAll("[\\s\\x00]+", " ").strip()).replaceAll("<\\\\$1!--");
    }

    public static String read(String markdown) {
        String text = markdown.strip();
        boolean quoted = text.lines().allMatch(line -> line.startsWith(">"));
        return readInline(
                quoted ? text.lines().map(line -> line.replaceFirst("^> ?", "")).collect(joining("\n")) : text);
    }

    public static String readInline(String markdown) {
        return ESCAPED_COMMENT.matcher(markdown).replaceAll("<$1!--");
    }
}
