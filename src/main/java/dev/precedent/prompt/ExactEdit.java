package dev.precedent.prompt;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Replaces text that is given letter for letter. Nothing is matched loosely: a miss gets the real lines back.
public record ExactEdit(String old, String replacement, boolean everywhere) {
    private static final int MOST_LINES_SHOWN = 40;
    private static final int MOST_PLACES_NAMED = 10;
    private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\p{N}_]+|\\S");

    /// The file's new text.
    public Parsed<String> applyTo(String text) {
        if (old.isEmpty()) {
            return text.isEmpty()
                    ? new Parsed.Usable<>(replacement)
                    : new Parsed.Unusable<>(
                            "old_text is empty. To add text, give a line beside it in both old_text and new_text");
        }
        int first = text.indexOf(old);
        if (first < 0) {
            return new Parsed.Unusable<>("old_text is not in the file. " + nearest(Excerpt.whole("", text)));
        }
        if (!everywhere && text.indexOf(old, first + 1) >= 0) {
            return new Parsed.Unusable<>(
                    "old_text stands at lines %s. Add lines around it until it is unique, or set replace_all"
                            .formatted(places(text, first)));
        }
        return old.equals(replacement)
                ? new Parsed.Unusable<>("old_text and new_text are the same")
                : new Parsed.Usable<>(text.replace(old, replacement));
    }

    private String places(String text, int first) {
        return IntStream.iterate(first, at -> at >= 0, at -> text.indexOf(old, at + 1))
                .limit(MOST_PLACES_NAMED)
                .mapToObj(at -> Long.toString(
                        1 + text.chars().limit(at).filter(c -> c == '\n').count()))
                .collect(joining(", "));
    }

    /// The run of as many lines that has most of the old text's words and fewest others.
    private String nearest(Excerpt file) {
        Set<String> wanted = tokens(old).collect(toSet());
        int size = Math.min(Math.min(Excerpt.linesOf(old).size(), MOST_LINES_SHOWN), file.to());
        int[] before = new int[file.to() + 1];
        for (int i = 0; i < file.to(); i++) {
            before[i + 1] = before[i]
                    + tokens(file.lines().get(i))
                            .distinct()
                            .mapToInt(token -> wanted.contains(token) ? token.length() : -1)
                            .sum();
        }
        int best = IntStream.rangeClosed(0, file.to() - size)
                .boxed()
                .max(Comparator.comparingInt(start -> before[start + size] - before[start]))
                .orElse(0);
        Excerpt near = file.between(Math.max(0, best - 1), Math.min(file.to(), best + size + 1));
        return "The nearest lines are %s:\n%s".formatted(near.range(), near.fenced());
    }

    private static Stream<String> tokens(String text) {
        return TOKEN.matcher(text).results().map(MatchResult::group);
    }
}
