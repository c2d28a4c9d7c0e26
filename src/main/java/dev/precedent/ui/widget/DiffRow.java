package dev.precedent.ui.widget;

import static java.util.Objects.requireNonNull;

import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.DiffLine;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.diff.Hunk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// One row of a diff on screen.
sealed interface DiffRow {
    record FileStart(FileDiff file) implements DiffRow {}

    /// The unchanged lines between two hunks.
    record Gap() implements DiffRow {}

    record Unified(Marked line) implements DiffRow {}

    record Split(@Nullable Marked left, @Nullable Marked right) implements DiffRow {}

    /// A line, and the part of it that differs from the line that it replaces or is replaced by.
    record Marked(DiffLine line, int from, int to) {
        static Marked of(DiffLine line, @Nullable DiffLine other) {
            if (other == null) {
                return new Marked(line, 0, 0);
            }
            String mine = line.text();
            String theirs = other.text();
            int shortest = Math.min(mine.length(), theirs.length());
            int head = 0;
            while (head < shortest && mine.charAt(head) == theirs.charAt(head)) {
                head++;
            }
            int tail = 0;
            while (tail < shortest - head
                    && mine.charAt(mine.length() - 1 - tail) == theirs.charAt(theirs.length() - 1 - tail)) {
                tail++;
            }
            boolean related = head + tail > mine.length() - mine.stripLeading().length() + 1;
            return related ? new Marked(line, head, mine.length() - tail) : new Marked(line, 0, 0);
        }
    }

    static List<DiffRow> of(Diff diff, boolean split) {
        var rows = new ArrayList<DiffRow>();
        for (FileDiff file : diff.files()) {
            rows.add(new FileStart(file));
            for (Hunk hunk : file.hunks()) {
                if (!(rows.getLast() instanceof FileStart) && !hunk.lines().isEmpty()) {
                    rows.add(new Gap());
                }
                List<Split> pairs = pairs(hunk);
                rows.addAll(split ? pairs : unified(hunk, pairs));
            }
        }
        return rows;
    }

    /// Sets each run of removed lines beside the added lines that follow it.
    private static List<Split> pairs(Hunk hunk) {
        var pairs = new ArrayList<Split>();
        var removed = new ArrayDeque<DiffLine>();
        for (DiffLine line : hunk.lines()) {
            switch (line.kind()) {
                case REMOVED -> removed.add(line);
                case ADDED -> {
                    DiffLine old = removed.poll();
                    pairs.add(new Split(old == null ? null : Marked.of(old, line), Marked.of(line, old)));
                }
                case CONTEXT -> {
                    flush(removed, pairs);
                    pairs.add(new Split(Marked.of(line, null), Marked.of(line, null)));
                }
            }
        }
        flush(removed, pairs);
        return pairs;
    }

    private static void flush(Deque<DiffLine> removed, List<Split> pairs) {
        removed.forEach(line -> pairs.add(new Split(Marked.of(line, null), null)));
        removed.clear();
    }

    private static List<Unified> unified(Hunk hunk, List<Split> pairs) {
        var marks = new HashMap<DiffLine, Marked>();
        for (Split pair : pairs) {
            Stream.concat(Stream.ofNullable(pair.left()), Stream.ofNullable(pair.right()))
                    .forEach(marked -> marks.put(marked.line(), marked));
        }
        return hunk.lines().stream()
                .map(line -> new Unified(requireNonNull(marks.get(line))))
                .toList();
    }
}
