package dev.precedent.model.knowledge;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// What was said with a verdict. On a Failed one it is a correction: a rule, or for the retry alone.
///
/// @param once whether it only steers the retry, and teaches nothing
/// @param scope where the rule holds; empty to start from where it was made
/// @param at the line of the run's diff that it is about
public record Note(
        String text, boolean once, Scope scope, @Nullable Line at) {
    public static final Note NONE = of("");

    /// One or more lines of a file, counted from 1, or with 0 the file as a whole.
    public record Line(String path, int number, int last) {
        private static final Pattern TYPED = Pattern.compile("(.+?):(\\d{1,9})(?::\\d+)?:?");

        public Line(String path, int number) {
            this(path, number, number);
        }

        /// "a.js:3", "a.js:3–5" or "a.js".
        public String inWords() {
            return path + (number == 0 ? "" : ":" + number + (last == number ? "" : "–" + last));
        }

        /// `PATH:LINE`, with the column after it if it was copied from a compiler or an editor.
        public static Line parse(String typed) {
            Matcher parts = TYPED.matcher(typed.strip());
            if (!parts.matches()) {
                throw PrecedentException.badInput("\"%s\" names no line. Write PATH:LINE, as in src/card.scss:12."
                        .formatted(Words.shorten(typed, 80)));
            }
            return new Line(
                    parts.group(1).replace('\\', '/').replaceFirst("^\\./", ""), Integer.parseInt(parts.group(2)));
        }
    }

    public Note {
        if (text.length() > Statement.LIMIT) {
            throw PrecedentException.badInput(
                    "A note may have at most %s. Shorten it to the rule that should have been followed."
                            .formatted(Words.count(Statement.LIMIT, "character")));
        }
        text = text.strip();
        if (text.isEmpty() && (once || !scope.isEmpty() || at != null)) {
            throw PrecedentException.badInput("The note is missing. Say what it should have done.");
        }
        if (once && !scope.isEmpty()) {
            throw PrecedentException.badInput("A note that is for this once has no scope. Leave out one or the other.");
        }
    }

    public static Note of(@Nullable String text) {
        return new Note(requireNonNullElse(text, ""), false, Scope.NONE, null);
    }

    /// Whether it says more than its words.
    public boolean isQualified() {
        return once || !scope.isEmpty() || at != null;
    }
}
