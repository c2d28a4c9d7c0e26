package dev.precedent.model.diff;

import static java.util.stream.Collectors.joining;

import java.util.List;

/// Changed lines with the context around them.
public record Hunk(String header, List<DiffLine> lines) {
    public String before() {
        return without(DiffLine.Kind.ADDED);
    }

    public String after() {
        return without(DiffLine.Kind.REMOVED);
    }

    private String without(DiffLine.Kind kind) {
        return lines.stream()
                .filter(line -> line.kind() != kind)
                .map(DiffLine::text)
                .collect(joining("\n"));
    }
}
