package dev.precedent.learning.guard;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.precedent.model.PrecedentException;

/// Regular expressions. They run on RE2, in time linear in the text, so none can hang a check.
final class Expressions {
    /// RE2 unrolls counted repeats, so nested ones multiply the size of the compiled pattern.
    private static final int MOST_REPEATS = 2_000;

    private static final java.util.regex.Pattern COUNTED_REPEAT =
            java.util.regex.Pattern.compile("(\\)?)\\{(?:\\d+,)?(\\d+),?\\}");

    /// The parts of an expression: a quoted run, an escape, a class, a count, or one character.
    private static final java.util.regex.Pattern PART = java.util.regex.Pattern.compile(
            "\\\\Q.*?(?:\\\\E|$)|\\\\[pPx]\\{[^}]*}|\\\\x..|\\\\[pP].|\\\\\\d+|\\\\."
                    + "|\\[\\^?]?(?:\\[:\\^?\\w+:]|\\\\.|[^]])*+]|\\{[\\d,]+}|.",
            java.util.regex.Pattern.DOTALL);

    private Expressions() {}

    static Pattern compile(String expression) {
        if (repeats(expression) > MOST_REPEATS) {
            throw PrecedentException.badInput(
                    "The guard's pattern repeats too much. Write + or * in place of its larger {counts}.");
        }
        try {
            return Pattern.compile(expression);
        } catch (PatternSyntaxException e) {
            throw PrecedentException.badInput(
                    "The guard's pattern is not valid (%s: %s). Guards use RE2 syntax, which has no look-around or back-references."
                            .formatted(
                                    e.getDescription().contains("internal")
                                            ? "a bracket is never opened"
                                            : e.getDescription(),
                                    expression));
        }
    }

    /// The longest run of letters that every match holds, in lower case; it may be empty. Looking for that first is
    /// many times quicker than RE2.
    static String certainLetters(String expression) {
        String longest = "";
        var run = new StringBuilder();
        int depth = 0;
        for (var part = PART.matcher(expression + " "); part.find(); ) {
            char first = part.group().charAt(0);
            if (first == '|' && depth == 0) {
                return "";
            }
            if (depth == 0 && first < 128 && Character.isLetter(first)) {
                run.append(Character.toLowerCase(first));
                continue;
            }
            int certain = "?*{".indexOf(first) >= 0 ? Math.max(0, run.length() - 1) : run.length();
            longest = certain > longest.length() ? run.substring(0, certain) : longest;
            run.setLength(0);
            depth += first == '(' ? 1 : first == ')' ? -1 : 0;
        }
        return longest;
    }

    /// An upper bound, which takes every repeated group to be inside the next.
    private static double repeats(String expression) {
        double groups = 1;
        double single = 1;
        for (var repeat = COUNTED_REPEAT.matcher(expression); repeat.find(); ) {
            double count = Math.max(1, Double.parseDouble(repeat.group(2)));
            if (repeat.group(1).isEmpty()) {
                single = Math.max(single, count);
            } else {
                groups *= count;
            }
        }
        return groups * single;
    }
}
