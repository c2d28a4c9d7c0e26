package dev.precedent.engine.implement;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.port.Syntax;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.engine.port.Worktree;
import dev.precedent.model.Words;
import dev.precedent.model.code.Dangling;
import dev.precedent.model.code.Declaration;
import dev.precedent.model.code.Occurrence;
import dev.precedent.model.code.Outline;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.project.TestFiles;
import dev.precedent.model.run.FoundFile;
import dev.precedent.prompt.Excerpt;
import dev.precedent.prompt.Identifiers;
import dev.precedent.prompt.LineRelevance;
import dev.precedent.prompt.NamedFiles;
import dev.precedent.prompt.Parts;
import dev.precedent.prompt.Redraft;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Reads a worktree's files with their structure.
public record SourceReader(Worktree worktree, Syntax syntax, Vocabulary vocabulary) {
    private static final int MOST_LINES_QUOTED = 6;
    private static final int MOST_DECLARING = 3;

    /// A file's text, or nothing if it is missing or agents may not read it.
    public Optional<String> text(String path) {
        return worktree.current().text(path);
    }

    /// Why agents may not touch a path, if they may not.
    public Optional<String> obstacle(String path) {
        try {
            worktree.read(path);
            return Optional.empty();
        } catch (Worktree.Refused refused) {
            return Optional.ofNullable(refused.getMessage());
        }
    }

    Stream<String> identifiers(String path) {
        return text(path).stream().flatMap(Identifiers::in);
    }

    boolean isYetToBeMade(String path) {
        return obstacle(path).isEmpty() && text(path).isEmpty();
    }

    /// Whether a file's name shares a word with a text.
    boolean isNamedLike(String path, String text) {
        return !Collections.disjoint(vocabulary.terms(text), vocabulary.terms(NamedFiles.bareName(path)));
    }

    /// The whole file if it fits, and otherwise its part that bears most on a text.
    public Optional<Excerpt> excerpt(String path, String about, int tokens) {
        return text(path)
                .map(text -> parts(path, text, about, tokens).getFirst())
                .filter(part -> part.tokens() <= tokens);
    }

    /// The parts that a text of this file is cut into, the one that bears most first.
    List<Excerpt> parts(String path, String text, String about, int tokens) {
        Excerpt whole = Excerpt.whole(path, text);
        return whole.tokens() <= tokens
                ? List.of(whole)
                : bearing(whole, about).bestFirst(Parts.of(whole, syntax.outline(path, text), tokens));
    }

    LineRelevance bearing(Excerpt file, String about) {
        return new LineRelevance(file, about, vocabulary::terms);
    }

    Outline outline(String path) {
        return text(path).map(text -> syntax.outline(path, text)).orElse(Outline.NONE);
    }

    /// The names of a file's top-level functions and types.
    public List<String> functionsAndTypes(String path) {
        return outline(path).declarations().stream()
                .filter(each -> each.kind() == Declaration.Kind.FUNCTION || each.kind() == Declaration.Kind.TYPE)
                .map(Declaration::name)
                .toList();
    }

    /// Likewise, with those directly inside them.
    Stream<String> callables(String path) {
        return outline(path)
                .withMembers()
                .filter(each -> each.kind() == Declaration.Kind.FUNCTION || each.kind() == Declaration.Kind.TYPE)
                .map(Declaration::name);
    }

    public Redraft redraft(String path, String before, String after) {
        return new Redraft(
                path,
                before,
                before.isEmpty() ? Outline.NONE : syntax.outline(path, before),
                after,
                syntax.outline(path, after),
                before);
    }

    /// What the change so far has taken away although it is still used.
    public List<Dangling> dangling() {
        return syntax.dangling(
                worktree.original(),
                worktree.current(),
                Diff.parse(worktree.diff()).paths());
    }

    /// The files that code can rid of those uses, each with its new text.
    Map<String, String> withoutDangling() {
        return syntax.withoutDangling(
                worktree.original(),
                worktree.current(),
                Diff.parse(worktree.diff()).paths());
    }

    /// The files that declare a name, unless it is so common that it points nowhere.
    ///
    /// @param mostParsed how many of the files with the name are looked into, the likeliest by their paths
    public List<String> declaring(String name, int mostParsed) {
        Set<String> words = Set.copyOf(vocabulary.terms(name));
        Map<String, Long> shared = worktree.current().containing(name).stream()
                .collect(toMap(
                        path -> path,
                        path -> vocabulary.terms(NamedFiles.bareName(path)).stream()
                                .filter(words::contains)
                                .count()));
        List<String> declaring = shared.keySet().stream()
                .sorted(Comparator.comparing(TestFiles::include)
                        .thenComparingLong(path -> -shared.getOrDefault(path, 0L))
                        .thenComparing(Comparator.naturalOrder()))
                .limit(mostParsed)
                .filter(path -> outline(path)
                        .withMembers()
                        .anyMatch(each -> each.name().equals(name)
                                && each.kind() != Declaration.Kind.IMPORT
                                && each.kind() != Declaration.Kind.KEY))
                .limit(MOST_DECLARING + 1)
                .toList();
        return declaring.size() > MOST_DECLARING ? List.of() : declaring;
    }

    /// The numbers of a file's lines that are among some uses, or that use a name which one of those imports.
    List<Integer> linesThatNeed(String path, List<Occurrence> uses) {
        Set<Integer> numbers = uses.stream().map(Occurrence::line).collect(toSet());
        Set<String> imported = outline(path).declarations().stream()
                .filter(each -> each.kind() == Declaration.Kind.IMPORT
                        && numbers.contains(each.lines().last()))
                .map(Declaration::name)
                .collect(toSet());
        List<String> lines = Excerpt.linesOf(text(path).orElse(""));
        Set<String> only = imported.size() == 1 ? imported : Set.of();
        return IntStream.range(0, lines.size())
                .filter(line -> numbers.contains(line + 1)
                        || Identifiers.in(lines.get(line)).anyMatch(only::contains))
                .mapToObj(line -> line + 1)
                .toList();
    }

    /// The first few of these lines of a file.
    String quote(String path, List<Integer> numbers) {
        List<String> lines = Excerpt.linesOf(text(path).orElse(""));
        return numbers.stream()
                .limit(MOST_LINES_QUOTED)
                .map(number -> Words.shorten(lines.get(number - 1), 160))
                .collect(joining("\n"));
    }

    /// The files whose path or text holds a text; failing those, the files that have its words.
    List<String> filesWith(String text, int limit) {
        List<String> exact = Stream.concat(
                        worktree.files().stream()
                                .filter(path -> path.contains(text))
                                .sorted(Comparator.comparingInt(String::length)),
                        worktree.current().containing(text).stream())
                .distinct()
                .filter(path -> text(path).isPresent())
                .limit(limit)
                .toList();
        return exact.isEmpty()
                ? worktree.find(text, limit).stream()
                        .map(FoundFile::path)
                        .filter(path -> text(path).isPresent())
                        .toList()
                : exact;
    }
}
