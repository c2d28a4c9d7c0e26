package dev.precedent.learning.guard.drawing;

import dev.precedent.learning.wording.Wording;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.FileDiff;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/// Finds the examples for a rule in a change that was turned down and the one that was accepted in its place.
public final class Retries {
    private static final int MOST_LINES = 200;
    private static final int LONGEST_BLOCK = 12;
    private static final int LONGEST_LINE = 400;

    private Retries() {}

    /// Lines that were turned down, and those in their place.
    ///
    /// @param good empty if the bad lines were only dropped
    public record Pair(String path, String bad, List<String> good) {}

    /// The one that has most to do with the rule. Among several, it must have something.
    ///
    /// @param known the lines that a person has pointed at
    public static Optional<Pair> between(String rule, List<String> known, Diff rejected, Diff accepted) {
        List<Pair> pairs = rejected.files().stream()
                .flatMap(file -> pairs(file.path(), added(file), added(accepted.only(file.path()::equals))))
                .toList();
        Wording wording = Wording.of(rule);
        var banned = new Wording(wording.banned(), wording.wanted());
        ToIntFunction<Pair> bearing = pair -> banned.bearingOn(pair.bad())
                + pair.good().stream()
                        .mapToInt(good -> Math.max(0, wording.bearingOn(good) - wording.bearingOn(pair.bad())))
                        .sum();
        return known.isEmpty()
                ? pairs.stream()
                        .filter(pair -> bearing.applyAsInt(pair) > 0
                                || (pairs.size() == 1 && !pair.good().isEmpty()))
                        .max(Comparator.comparingInt(bearing))
                : pairs.stream().filter(pair -> known.contains(pair.bad())).findFirst();
    }

    /// Without their indentation, and without those that are blank or very long.
    public static List<String> added(Diff diff) {
        return diff.files().stream()
                .flatMap(file -> added(file).stream())
                .limit(MOST_LINES)
                .toList();
    }

    private static List<String> added(FileDiff file) {
        return file.added().stream()
                .map(line -> line.text().strip())
                .filter(line -> !line.isEmpty() && line.length() <= LONGEST_LINE)
                .limit(MOST_LINES)
                .toList();
    }

    private static Stream<Pair> pairs(String path, List<String> rejected, List<String> accepted) {
        List<String> dropped = rejected.stream()
                .filter(line -> !accepted.contains(line))
                .distinct()
                .toList();
        List<String> brought =
                accepted.stream().filter(line -> !rejected.contains(line)).toList();
        if (dropped.isEmpty()) {
            return Stream.of(new Pair(path, String.join("\n", rejected), List.of(String.join("\n", accepted))))
                    .filter(_ -> !rejected.isEmpty() && !brought.isEmpty() && accepted.size() <= LONGEST_BLOCK);
        }
        return dropped.stream()
                .map(bad -> new Pair(
                        path,
                        bad,
                        brought.stream()
                                .filter(good -> Drawing.likeness(bad, good) > 0 || dropped.size() + brought.size() == 2)
                                .max(Comparator.comparingDouble(good -> Drawing.likeness(bad, good)))
                                .stream()
                                .toList()));
    }
}
