package dev.precedent.prompt;

import static java.util.stream.Collectors.toSet;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/// Small models skip a file's imports, or stop after the function that they changed. Whole paragraphs that are missing
/// from either end, beside a change elsewhere, are put back.
final class Edges {
    private static final Pattern WORD = Pattern.compile("\\w{3,}");

    private Edges() {}

    static String restored(String original, String code, TaskText task) {
        List<String> before = original.lines().toList();
        List<String> sent = code.lines().toList();
        List<AbstractDelta<String>> deltas = DiffUtils.diff(before, sent).getDeltas();
        var after = new ArrayList<>(sent);
        for (AbstractDelta<String> delta : deltas) {
            List<String> lost = delta.getSource().getLines();
            boolean dropped = delta.getType() == DeltaType.DELETE && deltas.size() > 1;
            boolean atStart = delta.getSource().getPosition() == 0;
            boolean atEnd = delta.getSource().last() == before.size() - 1;
            if (dropped && atStart && lost.getLast().isBlank()) {
                after.addAll(0, unlessMeant(lost, sent, task));
            } else if (dropped && atEnd && lost.getFirst().isBlank()) {
                after.addAll(unlessMeant(lost, sent, task));
            } else if (delta.getType() == DeltaType.CHANGE && atEnd && !atStart) {
                after.addAll(unlessMeant(blocksAfter(delta), sent, task));
            }
        }
        return String.join("\n", after);
    }

    /// When the reply's last line is one that it changed, the blocks that it left out are part of the same delta.
    private static List<String> blocksAfter(AbstractDelta<String> delta) {
        List<String> lost = delta.getSource().getLines();
        List<String> sent = delta.getTarget().getLines();
        if (sent.stream().anyMatch(String::isBlank) || sent.stream().skip(1).anyMatch(Edges::isIndented)) {
            return List.of();
        }
        int gap = lost.indexOf("");
        List<String> rest = gap < 0 ? List.of() : lost.subList(gap, lost.size());
        List<String> code = rest.stream().filter(line -> !line.isBlank()).toList();
        return code.stream().anyMatch(Edges::isIndented) && !isIndented(code.getFirst()) ? rest : List.of();
    }

    /// Lines that only moved, or that hold what the task replaces, were meant to go.
    private static List<String> unlessMeant(List<String> lost, List<String> sent, TaskText task) {
        boolean moved = lost.stream().filter(line -> !line.isBlank()).allMatch(Set.copyOf(sent)::contains);
        boolean replaced = task.rewords() && !Collections.disjoint(words(task.text()), words(String.join("\n", lost)));
        return moved || replaced ? List.of() : lost;
    }

    private static boolean isIndented(String line) {
        return line.startsWith(" ") || line.startsWith("\t");
    }

    private static Set<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).collect(toSet());
    }
}
