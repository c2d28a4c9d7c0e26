package dev.precedent.model;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/// Small conversions between values and the words that people and scripts read.
public final class Words {
    private Words() {}

    /// An enum constant as it is spelled in JSON, in the database and on the command line: `AGENTS_MD` is `agents-md`.
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <E extends Enum<E>> Optional<E> parse(Class<E> type, String word) {
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> of(constant).equalsIgnoreCase(word.strip()))
                .findFirst();
    }

    /// As one word of a POSIX shell.
    public static String forShell(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }

    /// "1 file", "2 files".
    public static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    /// The text on one line of at most `limit` characters, ending in an ellipsis where it was cut.
    public static String shorten(String text, int limit) {
        String line = text.strip().replaceAll("\\s+", " ");
        if (line.codePointCount(0, line.length()) <= limit) {
            return line;
        }
        return line.substring(0, line.offsetByCodePoints(0, limit - 1)).stripTrailing() + "…";
    }
}
