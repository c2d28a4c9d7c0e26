package dev.precedent.model.diff;

import java.util.List;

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

    private List<DiffLine> lines(DiffLine.Kind wanted) {
        return hunks.stream()
                .flatMap(hunk -> hunk.lines().stream())
                .filter(line -> line.kind() == wanted)
                .toList();
    }
}
