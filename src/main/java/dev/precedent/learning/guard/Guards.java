package dev.precedent.learning.guard;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.precedent.model.Glob;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.DiffLine;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardViolation;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Holds changes to guards. Patterns run on RE2, in time linear in the line, so none can hang a run.
public final class Guards {
    /// The longest pattern or glob, in characters.
    private static final int LIMIT = 1_000;

    /// RE2 unrolls counted repeats, so nested ones multiply the size of the compiled pattern.
    private static final int MOST_REPEATS = 2_000;

    private static final Pattern COUNTED_REPEAT = Pattern.compile("(\\)?)\\{(?:\\d+,)?(\\d+),?\\}");

    private Guards() {}

    /// Where the lines that a diff adds break the guard.
    public static List<GuardViolation> violations(Guard guard, Diff diff) {
        Pattern pattern = compile(guard);
        return guardedFiles(guard, diff).stream()
                .flatMap(file -> violations(guard, pattern, file))
                .toList();
    }

    /// Where they break a rule's guard, within the rule's scope.
    public static List<GuardViolation> violations(Decision rule, Diff diff) {
        Guard guard = rule.curation().guard();
        return guard == null
                ? List.of()
                : violations(guard, diff.only(rule.curation().scope().admitting()));
    }

    /// Whether the diff adds lines to a file that the guard covers, and breaks it nowhere.
    public static boolean isHonoured(Guard guard, Diff diff) {
        return !guardedFiles(guard, diff).isEmpty() && violations(guard, diff).isEmpty();
    }

    /// Whether the glob matches the file, or has no `*` and names a folder above it. Commas separate globs.
    public static boolean covers(Guard guard, String path) {
        var glob = new Glob("{" + guard.glob() + "}");
        boolean mayBeFolder = !guard.glob().contains("*");
        return IntStream.rangeClosed(1, path.length())
                .filter(end -> end == path.length() || (mayBeFolder && path.charAt(end) == '/'))
                .anyMatch(end -> glob.matches(path.substring(0, end)));
    }

    public static boolean isFoundIn(Guard guard, String text) {
        return compile(guard).matcher(text).find();
    }

    /// Refuses a guard that could not be enforced.
    public static void validate(Guard guard) {
        compile(guard);
    }

    private static List<FileDiff> guardedFiles(Guard guard, Diff diff) {
        return diff.files().stream()
                .filter(file -> covers(guard, file.path()) && !file.added().isEmpty())
                .toList();
    }

    private static Stream<GuardViolation> violations(Guard guard, Pattern pattern, FileDiff file) {
        Stream<DiffLine> matching = file.added().stream()
                .filter(line -> pattern.matcher(line.text()).find());
        return switch (guard.kind()) {
            case FORBIDDEN ->
                matching.map(line -> new GuardViolation(guard, file.path(), line.newNumber(), line.text()));
            case REQUIRED ->
                matching.findAny().isPresent()
                        ? Stream.empty()
                        : Stream.of(new GuardViolation(guard, file.path(), 0, ""));
        };
    }

    private static Pattern compile(Guard guard) {
        if (guard.glob().isBlank() || guard.pattern().isEmpty()) {
            throw PrecedentException.badInput("A guard needs both a file glob, such as *.scss, and a pattern.");
        }
        if (guard.glob().length() > LIMIT || guard.pattern().length() > LIMIT) {
            throw PrecedentException.badInput(
                    "A guard's glob and pattern may each have at most %s.".formatted(Words.count(LIMIT, "character")));
        }
        if (repeats(guard.pattern()) > MOST_REPEATS) {
            throw PrecedentException.badInput(
                    "The guard's pattern repeats too much. Write + or * in place of its larger {counts}.");
        }
        try {
            return Pattern.compile(guard.pattern());
        } catch (PatternSyntaxException e) {
            throw PrecedentException.badInput(
                    "The guard's pattern is not valid (%s: %s). Guards use RE2 syntax, which has no look-around or back-references."
                            .formatted(e.getDescription(), e.getPattern()));
        }
    }

    /// An upper bound, which takes every repeated group to be inside the next.
    private static double repeats(String pattern) {
        double groups = 1;
        double single = 1;
        for (Matcher repeat = COUNTED_REPEAT.matcher(pattern); repeat.find(); ) {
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
