package dev.precedent.model.diff;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// A parsed `git diff`, made with the default `a/` and `b/` prefixes and `core.quotePath` off.
public record Diff(List<FileDiff> files) {
    private static final Pattern FILE_START =
            Pattern.compile("^(?=diff --git )", Pattern.MULTILINE | Pattern.UNIX_LINES);
    private static final Pattern HUNK_START = Pattern.compile("^(?=@@ -)", Pattern.MULTILINE | Pattern.UNIX_LINES);
    private static final Pattern HUNK_HEADER = Pattern.compile("@@ -(\\d{1,9})(?:,\\d+)? \\+(\\d{1,9})(?:,\\d+)? @@");
    private static final Pattern MOVE = Pattern.compile("\nrename from ([^\r\n]+)\r?\nrename to ([^\r\n]+)");

    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:[0-3][0-7]{2}|[abtnvfr\"\\\\])");

    public static Diff parse(String text) {
        return new Diff(FILE_START
                .splitAsStream(text)
                .filter(part -> part.startsWith("diff --git "))
                .map(Diff::file)
                .toList());
    }

    /// A diff's text without its changes to some files, whether those are moved from or to these paths.
    public static String without(String text, List<String> paths) {
        return FILE_START
                .splitAsStream(text)
                .filter(part -> Collections.disjoint(parse(part).paths(), paths))
                .collect(joining());
    }

    /// Every path that is created, edited or deleted, and both paths of a move.
    public List<String> paths() {
        return files.stream().flatMap(file -> file.paths().stream()).toList();
    }

    /// Its changes to some of the files.
    public Diff only(Predicate<String> paths) {
        return new Diff(files.stream().filter(file -> paths.test(file.path())).toList());
    }

    /// "2 files, +5 −1", or "3 files (1 deleted, 1 moved), +5 −1".
    public String summary() {
        String kinds = Stream.of(FileDiff.Kind.DELETED, FileDiff.Kind.MOVED)
                .filter(kind -> !those(kind).isEmpty())
                .map(kind -> those(kind).size() + " " + Words.of(kind))
                .collect(joining(", "));
        return "%s%s, +%d −%d"
                .formatted(
                        Words.count(files.size(), "file"),
                        kinds.isEmpty() ? "" : " (" + kinds + ")",
                        files.stream().mapToInt(file -> file.added().size()).sum(),
                        files.stream().mapToInt(file -> file.removed().size()).sum());
    }

    /// What it deletes, moves and adds, and where, on one short line.
    public String inWords() {
        var parts = new ArrayList<String>();
        those(FileDiff.Kind.DELETED).forEach(file -> parts.add("Delete " + file.path()));
        those(FileDiff.Kind.MOVED).forEach(file -> parts.add("Move %s to %s".formatted(file.oldPath(), file.path())));
        List<FileDiff> written = files.stream()
                .filter(file ->
                        !file.deleted() && !(file.moved() && file.hunks().isEmpty()))
                .toList();
        String added = written.stream()
                .flatMap(file -> file.added().stream())
                .map(line -> line.text().strip())
                .collect(joining(" "));
        String where = written.stream().map(FileDiff::path).collect(joining(", "));
        if (!added.isBlank()) {
            parts.add("In %s: %s".formatted(where, Words.shorten(added, 240)));
        } else if (!written.isEmpty()) {
            parts.add((written.stream().allMatch(FileDiff::created) ? "Create " : "Remove lines from ") + where);
        }
        return String.join(". ", parts);
    }

    private List<FileDiff> those(FileDiff.Kind kind) {
        return files.stream().filter(file -> file.kind() == kind).toList();
    }

    private static FileDiff file(String text) {
        List<String> parts = HUNK_START.splitAsStream(text).toList();
        String header = parts.getFirst();
        List<Hunk> hunks = parts.stream().skip(1).map(Diff::hunk).toList();
        Matcher move = MOVE.matcher(header);
        if (move.find()) {
            return new FileDiff(FileDiff.Kind.MOVED, unquoted(move.group(1)), unquoted(move.group(2)), hunks);
        }
        String path = path(header.lines().findFirst().orElseThrow());
        FileDiff.Kind kind = header.contains("\nnew file mode ")
                ? FileDiff.Kind.CREATED
                : header.contains("\ndeleted file mode ") ? FileDiff.Kind.DELETED : FileDiff.Kind.EDITED;
        return new FileDiff(kind, path, path, hunks);
    }

    /// Unless the file is moved, the line holds one path twice and its second half is that path, spaces and all.
    private static String path(String line) {
        String both = line.substring("diff --git ".length());
        String second = unquoted(both.substring(both.length() / 2).stripLeading());
        if (!second.startsWith("b/")) {
            throw malformed(line);
        }
        return second.substring(2);
    }

    private static String unquoted(String name) {
        if (name.length() < 2 || !name.startsWith("\"") || !name.endsWith("\"")) {
            return name;
        }
        return ESCAPE.matcher(name.substring(1, name.length() - 1))
                .replaceAll(escape -> Matcher.quoteReplacement(unescaped(escape.group())));
    }

    /// Git quotes as C does, which is as Java does but for two letters.
    private static String unescaped(String escape) {
        return switch (escape) {
            case "\\a" -> "\007";
            case "\\v" -> "\013";
            default -> escape.translateEscapes();
        };
    }

    private static PrecedentException malformed(String line) {
        return PrecedentException.badInput("This is not a diff as git writes them: " + Words.shorten(line, 80));
    }

    private static Hunk hunk(String text) {
        List<String> rows = List.of(text.split("\r?\n", -1));
        Matcher header = HUNK_HEADER.matcher(rows.getFirst());
        if (!header.lookingAt()) {
            throw malformed(rows.getFirst());
        }
        int oldNumber = Integer.parseInt(header.group(1));
        int newNumber = Integer.parseInt(header.group(2));
        var lines = new ArrayList<DiffLine>();
        for (String row : rows.subList(1, rows.size())) {
            if (row.startsWith("+")) {
                lines.add(new DiffLine(DiffLine.Kind.ADDED, row.substring(1), 0, newNumber++));
            } else if (row.startsWith("-")) {
                lines.add(new DiffLine(DiffLine.Kind.REMOVED, row.substring(1), oldNumber++, 0));
            } else if (row.startsWith(" ")) {
                lines.add(new DiffLine(DiffLine.Kind.CONTEXT, row.substring(1), oldNumber++, newNumber++));
            }
        }
        return new Hunk(rows.getFirst(), List.copyOf(lines));
    }
}
