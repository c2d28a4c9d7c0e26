package dev.precedent.benchmark;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import dev.precedent.model.docs.LineRange;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/// Shares a file's new text out among the parts on offer. What lies between them cannot be changed, so each such
/// stretch is looked for in the new text, as near as can be to where a diff puts it.
record PartsRewritten(List<String> before, List<String> after) {
    /// The new lines of each part that changes, by its first line; nothing if the parts on offer do not suffice.
    Map<Integer, List<String>> of(List<LineRange> offered) {
        List<LineRange> parts = offered.stream()
                .sorted(Comparator.comparingInt(LineRange::first))
                .toList();
        List<AbstractDelta<String>> deltas = DiffUtils.diff(before, after).getDeltas();
        var rewritten = new HashMap<Integer, List<String>>();
        int start = parts.getFirst().first() - 1;
        if (!standsAt(before.subList(0, start), 0)) {
            return Map.of();
        }
        for (int i = 0; i < parts.size(); i++) {
            LineRange part = parts.get(i);
            boolean last = i + 1 == parts.size();
            List<String> between = before.subList(
                    part.last(), last ? before.size() : parts.get(i + 1).first() - 1);
            List<String> gapless = between.stream().dropWhile(String::isEmpty).toList();
            int expected = Math.max(start, last ? after.size() - between.size() : moved(part.last(), deltas));
            OptionalInt end = nearest(between, expected, start + 1, last);
            // A part that is emptied takes the blank lines after it along.
            boolean emptied = (expected == start || end.isEmpty())
                    && standsAt(gapless, start)
                    && (!last || start + gapless.size() == after.size());
            if (!emptied && end.isEmpty()) {
                return Map.of();
            }
            List<String> lines = after.subList(start, emptied ? start : end.getAsInt());
            if (!lines.equals(before.subList(part.first() - 1, part.last()))) {
                rewritten.put(part.first(), lines);
            }
            start += lines.size() + (emptied ? gapless : between).size();
        }
        return rewritten;
    }

    private OptionalInt nearest(List<String> between, int expected, int earliest, boolean atTheEnd) {
        return IntStream.range(0, atTheEnd ? 1 : after.size())
                .flatMap(away -> IntStream.of(expected + away, expected - away))
                .filter(at ->
                        at >= earliest && standsAt(between, at) && (!atTheEnd || at + between.size() == after.size()))
                .findFirst();
    }

    private boolean standsAt(List<String> lines, int at) {
        return at + lines.size() <= after.size()
                && after.subList(at, at + lines.size()).equals(lines);
    }

    /// Where the boundary before a line of the old text lies in the new.
    private static int moved(int line, List<AbstractDelta<String>> deltas) {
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
