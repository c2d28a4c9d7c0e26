package dev.precedent.learning.guard;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.DeltaType;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/// Which of a text's lines an earlier version had, and where.
final class LineHistory {
    /// For each line, its earlier number or else 0; before the first and after the last stand the bounds.
    private final int[] earlier;

    private final BitSet dropped = new BitSet();

    LineHistory(List<String> before, List<String> after) {
        earlier = new int[after.size() + 2];
        earlier[after.size() + 1] = before.size() + 1;
        // Lines that only one side has cannot pair up, and a rewritten file would take quadratic time with them.
        int[] old = alsoIn(before, after);
        int[] now = alsoIn(after, before);
        for (var delta : DiffUtils.diff(at(old, before), at(now, after), new MyersDiffWithLinearSpace<>(), null, true)
                .getDeltas()) {
            for (int i = 0;
                    delta.getType() == DeltaType.EQUAL && i < delta.getTarget().size();
                    i++) {
                earlier[now[delta.getTarget().getPosition() + i] + 1] =
                        old[delta.getSource().getPosition() + i] + 1;
            }
        }
        dropped.set(1, before.size() + 1);
        IntStream.of(earlier).forEach(dropped::clear);
    }

    /// @param line of the earlier version
    boolean isDropped(int line) {
        return dropped.get(line);
    }

    boolean dropsAny() {
        return !dropped.isEmpty();
    }

    boolean isAdded(int line) {
        return earlier[line] == 0;
    }

    boolean addsAny() {
        return IntStream.range(1, earlier.length - 1).anyMatch(this::isAdded);
    }

    int earlierNumber(int line) {
        return earlier[line];
    }

    /// Whether a line was added among these, or taken out among or next to them.
    boolean touches(int first, int last) {
        return IntStream.rangeClosed(first, last + 1).anyMatch(line -> earlier[line] != earlier[line - 1] + 1);
    }

    private static int[] alsoIn(List<String> lines, List<String> others) {
        Set<String> shared = new HashSet<>(others);
        return IntStream.range(0, lines.size())
                .filter(at -> shared.contains(lines.get(at)))
                .toArray();
    }

    private static List<String> at(int[] indexes, List<String> lines) {
        return IntStream.of(indexes).mapToObj(lines::get).toList();
    }
}
