package dev.precedent.engine.implement;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.precedent.engine.port.Worktree;
import dev.precedent.model.Words;
import dev.precedent.model.chat.Tokens;
import dev.precedent.model.code.Declaration;
import dev.precedent.model.code.Occurrence;
import dev.precedent.model.code.Outline;
import dev.precedent.prompt.Excerpt;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// What the workbench's looking actions show, each cut to a budget with a line that says so.
record Listings(SourceReader reader, int tokens) {
    private static final int MOST_FILES_SEARCHED = 60;
    private static final int MOST_HITS_IN_A_FILE = 8;
    private static final int LONGEST_LINE = 200;

    /// A folder's own files, and each folder in it with the number of files below.
    String folder(String path) {
        String prefix = path.replaceAll("^(\\.(/|$))+|/+$", "").replaceFirst("(?s).+", "$0/");
        Map<String, Long> entries = reader.worktree().files().stream()
                .filter(file -> file.startsWith(prefix))
                .collect(groupingBy(
                        file -> file.substring(prefix.length()).replaceFirst("/.*", "/"), TreeMap::new, counting()));
        if (entries.isEmpty()) {
            throw new Worktree.Refused(
                    "\"%s\" is no folder of the repository.".formatted(Words.shorten(path, LONGEST_LINE)));
        }
        return fitted(entries.entrySet().stream()
                .map(entry -> prefix
                        + entry.getKey()
                        + (entry.getKey().endsWith("/") ? " (" + Words.count(entry.getValue(), "file") + ")" : ""))
                .toList());
    }

    String hits(String text, List<String> files) {
        var lines = new ArrayList<String>();
        for (String path : files) {
            List<String> file = Excerpt.linesOf(reader.text(path).orElse(""));
            List<Integer> hits = IntStream.range(0, file.size())
                    .filter(line -> file.get(line).contains(text))
                    .boxed()
                    .toList();
            hits.stream()
                    .limit(MOST_HITS_IN_A_FILE)
                    .forEach(line -> lines.add(
                            new Occurrence(path, line + 1, Words.shorten(file.get(line), LONGEST_LINE)).toString()));
            if (hits.isEmpty() || hits.size() > MOST_HITS_IN_A_FILE) {
                lines.add(hits.isEmpty() ? path : "%s: %d more".formatted(path, hits.size() - MOST_HITS_IN_A_FILE));
            }
        }
        if (files.size() == MOST_FILES_SEARCHED) {
            lines.add("There may be more files. Search for something rarer.");
        }
        return lines.isEmpty() ? "Nothing has that text." : fitted(lines);
    }

    List<String> filesWith(String text) {
        if (text.isBlank() || text.contains("\n") || text.contains("\0")) {
            throw new Worktree.Refused("A search needs one line of text.");
        }
        return reader.filesWith(text, MOST_FILES_SEARCHED);
    }

    /// As many whole lines as fit, from a line that is counted from 1.
    Excerpt page(String path, String text, int firstLine) {
        Excerpt file = Excerpt.whole(path, text);
        int from = Math.max(0, firstLine - 1);
        if (from > 0 && from >= file.to()) {
            throw new Worktree.Refused("\"%s\" has only %s.".formatted(path, Words.count(file.to(), "line")));
        }
        int fitting = fitting(file.lines().subList(from, file.to()));
        if (fitting == 0 && file.to() > 0) {
            throw new Worktree.Refused("Line %d of \"%s\" is too long to show.".formatted(from + 1, path));
        }
        return file.between(from, from + fitting);
    }

    String outline(Outline outline) {
        List<String> lines = outlined(outline.declarations(), "").toList();
        return lines.isEmpty() ? "It has no declarations that can be listed. Read it instead." : fitted(lines);
    }

    private static Stream<String> outlined(List<Declaration> declarations, String indent) {
        return declarations.stream()
                .filter(declaration -> declaration.kind() != Declaration.Kind.IMPORT)
                .flatMap(declaration -> Stream.concat(
                        Stream.of(indent + declaration.lines() + ": "
                                + Words.shorten(declaration.signature(), LONGEST_LINE)),
                        indent.isEmpty() ? outlined(declaration.members(), "  ") : Stream.empty()));
    }

    String fitted(List<String> lines) {
        int fitting = fitting(lines);
        return String.join("\n", lines.subList(0, fitting))
                + (fitting == lines.size()
                        ? ""
                        : "\n[%s left out]".formatted(Words.count(lines.size() - fitting, "line")));
    }

    private int fitting(List<String> lines) {
        int count = 0;
        int room = tokens;
        while (count < lines.size() && (room -= Tokens.estimate(lines.get(count) + "\n")) >= 0) {
            count++;
        }
        return count;
    }
}
