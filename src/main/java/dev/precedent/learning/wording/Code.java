package dev.precedent.learning.wording;

import static java.util.stream.Collectors.toSet;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Lines of code, ready to be asked for a rule's terms.
final class Code {
    private static final Pattern WORD_BREAK = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})");

    private final String text;
    private final Set<String> words;

    Code(String lines) {
        text = lines.toLowerCase(Locale.ROOT);
        words = words(lines).collect(toSet());
    }

    static Stream<String> words(String text) {
        return WORD_BREAK
                .splitAsStream(text)
                .filter(word -> !word.isEmpty())
                .map(word -> singular(word.toLowerCase(Locale.ROOT)));
    }

    /// Not search's stemmer, which also joins names that code keeps apart, such as `format` and `formatted`.
    static String singular(String word) {
        boolean plural = word.length() > 3 && word.endsWith("s") && !word.endsWith("ss") && !word.contains("-");
        return plural ? word.substring(0, word.length() - 1) : word;
    }

    int count(Wording.Terms terms) {
        return (int) found(terms).count();
    }

    Stream<String> found(Wording.Terms terms) {
        return Stream.concat(
                terms.values().stream().filter(this::hasValue),
                terms.words().stream().filter(word -> words.contains(word) || (word.contains("-") && hasValue(word))));
    }

    /// Whether the value stands on its own somewhere: `8px` is not in `18px`.
    boolean hasValue(String value) {
        for (int at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + 1)) {
            if (!joins(at - 1, at) && !joins(at + value.length() - 1, at + value.length())) {
                return true;
            }
        }
        return false;
    }

    private boolean joins(int left, int right) {
        return left >= 0
                && right < text.length()
                && Character.isLetterOrDigit(text.charAt(left))
                && Character.isLetterOrDigit(text.charAt(right));
    }
}
