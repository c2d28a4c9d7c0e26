package dev.precedent.benchmark;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import dev.precedent.model.docs.LineRange;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/// Shares a file's new text out among its parts, which are asked for from the bottom up. What lies between the chosen
/// ones cannot be changed, so each such stretch is looked for in the new text, as near as can be to where a diff puts
/// it.
final class PartsRewritten {
    private final List<String> before;
    private final List<String> after;
    private final List<AbstractDelta<String>> deltas;

    /// The last line of each chosen part, by its first.
    private final NavigableMap<Integer, Integer> chosen = new TreeMap<>();

    /// Where the stretch above each part that was written begins in the new text, by where it begins in the old.
    private final NavigableMap<Integer, Integer> stretches = new TreeMap<>();

    PartsRewritten(List<String> before, List<String> after) {
        this.before = before;
        this.after = after;
        deltas = DiffUtils.diff(before, after).getDeltas();
    }

    /// Chooses a part if it changes, or the blank lines around it do.
    boolean chooses(LineRange part) {
        int from = part.first() - 1 - blanks(before.subList(0, part.first() - 1).reversed());
        int to = part.last() + blanks(before.subList(part.last(), before.size()));
        boolean changes = deltas.stream()
                .map(AbstractDelta::getSource)
                .anyMatch(old -> old.getPosition() <= to && old.last() + 1 >= from);
        if (changes) {
            choose(part);
        }
        return changes;
    }

    void choose(LineRange part) {
        chosen.put(part.first(), part.last());
    }

    /// The lines that are to stand for a part; nothing if there are none that lead to the new text.
    Optional<List<String>> of(LineRange part) {
        int end = stretches.getOrDefault(part.last(), after.size() - (before.size() - part.last()));
        int above = Optional.ofNullable(chosen.lowerEntry(part.first()))
                .map(previous -> previous.getValue())
                .orElse(0);
        List<String> stretch = before.subList(above, part.first() - 1);
        // A part that is emptied takes the blank lines after it along.
        int gap = blanks(before.subList(part.last(), before.size()));
        int expected = above == 0 ? stretch.size() : Math.min(moved(part.first() - 1), end + gap);
        return IntStream.range(0, above == 0 ? 1 : after.size())
                .flatMap(away -> IntStream.of(expected - away, expected + away))
                .filter(start -> start < end || start == end + gap)
                .filter(start -> start >= stretch.size()
                        && start <= after.size()
                        && after.subList(start - stretch.size(), start).equals(stretch))
                .boxed()
                .findFirst()
                .map(start -> {
                    stretches.put(above, start - stretch.size());
                    return after.subList(Math.min(start, end), end);
                });
    }

    private static int blanks(List<String> lines) {
        return (int) lines.stream().takeWhile(String::isEmpty).count();
    }

    /// Where the boundary before a line of the old text lies in the new.
    private int moved(int line) {
        int at = line;
        for (AbstractDelta<String> delta : deltas) {
            int into = line - delta.getSource().getPosition();
            if (into >= delta.getSource().size()) {
                at = delta.getTarget().last() + 1 + into - delta.getSource().size();
            } else if (into >= 0) {
                at = delta.getTarget().getPosition()
                        + Math.min(into, delta.getTarget().size());
            }
        }
        return at;
    }
}
