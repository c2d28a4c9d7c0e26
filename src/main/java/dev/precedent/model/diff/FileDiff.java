package dev.precedent.model.diff;

import java.util.List;

/// The change to one file.
public record FileDiff(String path, boolean created, List<Hunk> hunks) {
    public List<DiffLine> added() {
        return lines(DiffLine.Kind.ADDED);
    }

    public List<DiffLine> removed() {
        return lines(DiffLine.Kind.REMOVED);
    }

    private List<DiffLine> lines(DiffLine.Kind kind) {
        return hunks.stream()
                .flatMap(hunk -> hunk.lines().stream())
                .filter(line -> line.kind() == kind)
                .toList();
    }
}
