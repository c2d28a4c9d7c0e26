package dev.precedent.engine.knowledge.outcome;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.knowledge.Note;
import java.util.List;

/// The line of a run's change that a note is about.
///
/// @param code empty for a line of a file that the run deleted, since it is not that line which is wrong
record NotedLine(String path, String code) {
    static NotedLine in(Diff change, Note.Line at) {
        List<FileDiff> files = change.files().stream()
                .filter(file -> ("/" + file.path()).endsWith("/" + at.path())
                        || at.path().endsWith("/" + file.path()))
                .toList();
        FileDiff file = files.stream()
                .filter(each -> files.size() == 1 || each.path().equals(at.path()))
                .findFirst()
                .orElseThrow(() ->
                        PrecedentException.badInput("\"%s\" names no one file of the run's change, which has: %s."
                                .formatted(
                                        Words.shorten(at.path(), 120),
                                        change.paths().isEmpty()
                                                ? "none"
                                                : Words.shorten(String.join(", ", change.paths()), 400))));
        if (file.deleted() || at.number() == 0) {
            return new NotedLine(file.path(), "");
        }
        if (file.hunks().stream()
                .flatMap(hunk -> hunk.lines().stream())
                .noneMatch(line -> at.number() <= line.newNumber() && line.newNumber() <= at.last())) {
            throw PrecedentException.badInput(
                    "Line %d of %s is not in the run's change. The lines that it adds are: %s."
                            .formatted(at.number(), file.path(), added(file)));
        }
        return new NotedLine(file.path(), file.code(at.number(), at.last()));
    }

    /// A note that says where it was made.
    String locate(String note) {
        return "%s (about %s%s)"
                .formatted(note, code.isEmpty() ? "" : "`%s` in ".formatted(Words.shorten(code, 160)), path);
    }

    static boolean locates(String located, String note) {
        return located.startsWith(note + " (about ");
    }

    private static String added(FileDiff file) {
        return file.added().isEmpty()
                ? "none"
                : Words.shorten(
                        file.added().stream()
                                .map(line -> String.valueOf(line.newNumber()))
                                .collect(joining(", ")),
                        120);
    }
}
