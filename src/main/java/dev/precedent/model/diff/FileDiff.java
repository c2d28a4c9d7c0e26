package dev.precedent.model.diff;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/// The change to one file.
///
/// @param oldPath differs from `path` only if the file was moved
/// @param hunks none for a file that was only moved, is empty or is not text
public record FileDiff(Kind kind, String oldPath, String path, List<Hunk> hunks) {
    /// What became of the file. One that was moved may have been edited too.
    public enum Kind {
        CREATED,
        EDITED,
        DELETED,
        MOVED
    }

    public boolean created() {
        return kind == Kind.CREATED;
    }

    public boolean deleted() {
        return kind == Kind.DELETED;
    }

    public boolean moved() {
        return kind == Kind.MOVED;
    }

    /// Its path, after the old one if it was moved.
    public List<String> paths() {
        return moved() ? List.of(oldPath, path) : List.of(path);
    }

    /// What to say beside its path: "new file", "deleted", "moved from a.py", or nothing for an edit.
    public String remark() {
        return switch (kind) {
            case CREATED -> "new file";
            case EDITED -> "";
            case DELETED -> "deleted";
            case MOVED -> "moved from " + oldPath;
        };
    }

    /// "b.py (moved from a.py)".
    public String title() {
        return kind == Kind.EDITED ? path : "%s (%s)".formatted(path, remark());
    }

    public List<DiffLine> added() {
        return lines(DiffLine.Kind.ADDED);
    }

    public List<DiffLine> removed() {
        return lines(DiffLine.Kind.REMOVED);
    }

    /// What it shows of some lines as they are after the change, without their indentation.
    public String code(int first, int last) {
        return hunks.stream()
                .flatMap(hunk -> hunk.lines().stream())
                .filter(line -> line.newNumber() >= Math.max(1, first) && line.newNumber() <= last)
                .map(DiffLine::text)
                .collect(joining("\n"))
                .stripIndent()
                .strip();
    }

    /// How many unchanged lines the diff leaves out above a hunk.
    public int linesAbove(int hunk) {
        int first = hunks.get(hunk).lines().stream()
                .mapToInt(DiffLine::newNumber)
                .filter(number -> number > 0)
                .findFirst()
                .orElse(0);
        return Math.max(
                0,
                first
                        - 1
                        - (hunk == 0 ? 0 : hunks.get(hunk - 1).lines().getLast().newNumber()));
    }

    /// With up to so many more unchanged lines above a hunk, or below the last.
    ///
    /// @param text the file after the change
    public FileDiff widened(int hunk, int most, List<String> text) {
        var wider = new ArrayList<>(hunks);
        Hunk near = hunks.get(Math.max(0, hunk - 1));
        int hidden = hunk == hunks.size() ? text.size() - near.lines().getLast().newNumber() : linesAbove(hunk);
        int first = hunk == 0
                ? Math.max(0, hidden - most) + 1
                : near.lines().getLast().newNumber() + 1;
        int shift = hunk == 0
                ? 0
                : near.lines().getLast().oldNumber() - near.lines().getLast().newNumber();
        var lines = new ArrayList<>(near.lines());
        lines.addAll(
                hunk == 0 ? 0 : lines.size(),
                IntStream.range(first, first + Math.min(most, hidden))
                        .mapToObj(number ->
                                new DiffLine(DiffLine.Kind.CONTEXT, text.get(number - 1), number + shift, number))
                        .toList());
        wider.set(Math.max(0, hunk - 1), new Hunk(near.header(), List.copyOf(lines)));
        return new FileDiff(kind, oldPath, path, List.copyOf(wider));
    }

    /// Whether a text has each line that the change leaves, at the number that the diff gives it.
    public boolean leadsTo(String text) {
        List<String> lines = text.lines().toList();
        return hunks.stream()
                .flatMap(hunk -> hunk.lines().stream())
                .filter(line -> line.newNumber() > 0)
                .allMatch(line -> line.newNumber() <= lines.size()
                        && lines.get(line.newNumber() - 1).equals(line.text().replace("\uFEFF", "")));
    }

    private List<DiffLine> lines(DiffLine.Kind wanted) {
        return hunks.stream()
                .flatMap(hunk -> hunk.lines().stream())
                .filter(line -> line.kind() == wanted)
                .toList();
    }
}
