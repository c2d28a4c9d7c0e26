package dev.precedent.model.diff;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// A parsed `git diff`, made with the default `a/` and `b/` prefixes and `core.quotePath` off.
public record Diff(List<FileDiff> files) {
    private static final Pattern FILE_START =
            Pattern.compile("^(?=diff --git )", Pattern.MULTILINE | Pattern.UNIX_LINES);
    private static final Pattern HUNK_START = Pattern.compile("^(?=@@ -)", Pattern.MULTILINE | Pattern.UNIX_LINES);
    private static final Pattern HUNK_HEADER = Pattern.compile("@@ -(\\d{1,9})(?:,\\d+)? \\+(\\d{1,9})(?:,\\d+)? @@");

    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:[0-3][0-7]{2}|[abtnvfr\"\\\\])");

    public static Diff parse(String text) {
        return new Diff(FILE_START
                .splitAsStream(text)
                .filter(part -> part.startsWith("diff --git "))
                .map(Diff::file)
                .toList());
    }

    public List<String> paths() {
        return files.stream().map(FileDiff::path).toList();
    }

    /// "2 files, +5 −1".
    public String summary() {
        return "%s, +%d −%d"
                .formatted(
                        Words.count(files.size(), "file"),
                        files.stream().mapToInt(file -> file.added().size()).sum(),
                        files.stream().mapToInt(file -> file.removed().size()).sum());
    }

    /// What it adds and where, on one short line.
    public String inWords() {
        String added = files.stream()
                .flatMap(file -> file.added().stream())
                .map(line -> line.text().strip())
                .collect(joining(" "));
        String where = String.join(", ", paths());
        return added.isBlank() ? "Remove lines from " + where : "In %s: %s".formatted(where, Words.shorten(added, 240));
    }

    private static FileDiff file(String text) {
        List<String> parts = HUNK_START.splitAsStream(text).toList();
        String header = parts.getFirst();
        return new FileDiff(
                path(header.lines().findFirst().orElseThrow()),
                header.contains("\nnew file mode "),
                parts.stream().skip(1).map(Diff::hunk).toList());
    }

    /// Nothing is renamed, so the line holds one path twice and its second half is that path, spaces and all.
    private static String path(String line) {
        String both = line.substring("diff --git ".length());
        String second = both.substring(both.length() / 2).stripLeading();
        if (second.startsWith("b/")) {
            return second.substring(2);
        }
        if (!second.startsWith("\"b/") || !second.endsWith("\"")) {
            throw malformed(line);
        }
        return ESCAPE.matcher(second.substring(3, second.length() - 1))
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
