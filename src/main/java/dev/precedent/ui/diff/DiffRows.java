package dev.precedent.ui.diff;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import dev.precedent.model.diff.DiffLine;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.diff.Hunk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Lays one file's change out as rows.
///
/// @param length how many lines the file has, or 0 if that is not known
record DiffRows(FileDiff file, int length, Map<DiffLine, List<Colours.Span>> colours) {
    /// With fewer unchanged lines after it than git gives, a hunk has reached the end of its file.
    private static final int CONTEXT = 3;

    List<DiffRow> of(boolean split, List<Aside> asides) {
        Map<Integer, List<Aside>> waiting = asides.stream()
                .filter(aside -> aside.at().path().equals(file.path()))
                .collect(groupingBy(aside -> aside.at().last()));
        var rows = new ArrayList<DiffRow>();
        for (int at = 0; at < file.hunks().size(); at++) {
            if (file.linesAbove(at) > 0) {
                rows.add(new DiffRow.Gap(file.path(), at, file.linesAbove(at)));
            }
            Hunk hunk = file.hunks().get(at);
            for (DiffRow row : split ? pairs(hunk) : unified(hunk)) {
                rows.add(row);
                if (row.number() > 0) {
                    requireNonNullElse(waiting.remove(row.number()), List.<Aside>of())
                            .forEach(aside -> rows.add(new DiffRow.Remark(aside)));
                }
            }
        }
        if (mayGoOn()) {
            rows.add(new DiffRow.Gap(file.path(), file.hunks().size(), 0));
        }
        // What is about the whole file, or a line that is not shown, stands at its top.
        return Stream.of(
                        Stream.<DiffRow>of(new DiffRow.FileStart(file)),
                        waiting.values().stream().flatMap(List::stream).<DiffRow>map(DiffRow.Remark::new),
                        rows.stream())
                .flatMap(part -> part)
                .toList();
    }

    private boolean mayGoOn() {
        List<DiffLine> last =
                file.hunks().isEmpty() ? List.of() : file.hunks().getLast().lines();
        return last.reversed().stream()
                                .takeWhile(line -> line.kind() == DiffLine.Kind.CONTEXT)
                                .count()
                        >= CONTEXT
                && last.getLast().newNumber() != length;
    }

    /// Sets each run of removed lines beside the added lines that follow it.
    private List<DiffRow.Split> pairs(Hunk hunk) {
        var pairs = new ArrayList<DiffRow.Split>();
        var removed = new ArrayDeque<DiffLine>();
        Runnable flush = () -> {
            removed.forEach(line -> pairs.add(new DiffRow.Split(file.path(), marked(line, null), null)));
            removed.clear();
        };
        for (DiffLine line : hunk.lines()) {
            switch (line.kind()) {
                case REMOVED -> removed.add(line);
                case ADDED -> {
                    DiffLine old = removed.poll();
                    pairs.add(
                            new DiffRow.Split(file.path(), old == null ? null : marked(old, line), marked(line, old)));
                }
                case CONTEXT -> {
                    flush.run();
                    pairs.add(new DiffRow.Split(file.path(), marked(line, null), marked(line, null)));
                }
            }
        }
        flush.run();
        return pairs;
    }

    private List<DiffRow.Unified> unified(Hunk hunk) {
        var marks = new HashMap<DiffLine, DiffRow.Marked>();
        pairs(hunk)
                .forEach(pair -> Stream.concat(Stream.ofNullable(pair.left()), Stream.ofNullable(pair.right()))
                        .forEach(marked -> marks.put(marked.line(), marked)));
        return hunk.lines().stream()
                .map(line -> new DiffRow.Unified(file.path(), requireNonNull(marks.get(line))))
                .toList();
    }

    private DiffRow.Marked marked(DiffLine line, @Nullable DiffLine other) {
        return new DiffRow.Marked(line, other, colours.getOrDefault(line, List.of()));
    }
}
