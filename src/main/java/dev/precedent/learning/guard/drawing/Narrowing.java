package dev.precedent.learning.guard.drawing;

import dev.precedent.learning.guard.CodePattern;
import dev.precedent.learning.guard.CompiledGuard;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.code.Parsers;
import dev.precedent.model.code.Piece;
import dev.precedent.model.code.Snippet;
import dev.precedent.model.code.Tree;
import dev.precedent.model.knowledge.Guard;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// Narrows a guard so that it lets a line through, and lines like it.
public final class Narrowing {
    private Narrowing() {}

    /// Nothing if the line cannot be told from the bad examples.
    ///
    /// @param text the whole file
    /// @param line the one that is fine, counted from 1
    /// @param bad the examples that it must go on flagging
    public static Optional<Guard> allowing(
            Guard guard, String path, String text, int line, List<String> bad, Parsers parsers) {
        var before = new CompiledGuard(guard);
        List<String> flagged =
                bad.stream().filter(code -> before.flags(path, code, parsers)).toList();
        Guard narrowed = guard;
        for (CompiledGuard.Span hit : before.spansOn(line, path, text, parsers)) {
            Guard soFar = narrowed;
            List<String> kept = flagged.isEmpty() ? standIn(guard, path, text, hit, parsers) : flagged;
            Optional<Guard> next = exceptions(guard, path, text, hit, parsers)
                    .map(soFar::except)
                    .filter(candidate -> {
                        try {
                            var after = new CompiledGuard(candidate);
                            return !after.spansOn(line, path, text, parsers).contains(hit)
                                    && kept.stream().allMatch(code -> after.flags(path, code, parsers));
                        } catch (PrecedentException _) {
                            return false;
                        }
                    })
                    .findFirst();
            if (next.isEmpty()) {
                return next;
            }
            narrowed = next.get();
        }
        return Optional.of(narrowed);
    }

    /// Without a bad example, the widest exception would be the pattern itself. So one is made up from the pattern, or
    /// else the match out of its place stands for one.
    private static List<String> standIn(
            Guard guard, String path, String text, CompiledGuard.Span hit, Parsers parsers) {
        Guard.When when = guard.when();
        var compiled = new CompiledGuard(guard);
        return Stream.concat(
                        Stream.of(CodePattern.instance(when == null ? guard.pattern() : when.pattern()))
                                .filter(_ -> guard.reads() == Guard.Reads.CODE),
                        Stream.of("%s", "\"%s\"", "/* %s */", "# %s", "<!-- %s -->")
                                .map(place -> place.formatted(text.substring(hit.start(), hit.end()))))
                .filter(code -> compiled.flags(path, code, parsers))
                .limit(1)
                .toList();
    }

    /// From the widest to the narrowest.
    private static Stream<String> exceptions(
            Guard guard, String path, String text, CompiledGuard.Span hit, Parsers parsers) {
        String match = text.substring(hit.start(), hit.end());
        if (guard.reads() != Guard.Reads.CODE) {
            int from = text.lastIndexOf('\n', hit.start() - 1) + 1;
            int to = (text + "\n").indexOf('\n', hit.end());
            String words = text.substring(from, hit.start()).replaceFirst("^.*[\\s'\"`]", "")
                    + match
                    + text.substring(hit.end(), to).replaceFirst("[\\s'\"`].*$", "");
            Stream<String> part = parsers.tree(path, text).stream()
                    .flatMap(tree -> Stream.concat(tree.comments().stream(), tree.tokens().stream()))
                    .filter(piece -> piece.start() <= hit.start() && hit.end() <= piece.end())
                    .map(Piece::text)
                    .filter(_ -> guard.reads() != Guard.Reads.LINES);
            return Stream.concat(
                            Stream.of(words),
                            Stream.concat(
                                    part, Stream.of(text.substring(from, to).strip())))
                    .map(Phrases::whole);
        }
        Tree tree = parsers.tree(path, text).orElseThrow();
        Piece piece = Specimen.of(new Snippet(tree, hit.start(), hit.end())).units().stream()
                .reduce(Piece::with)
                .orElseThrow();
        return Stream.concat(
                Stream.iterate(piece, around -> !around.isRoot(), Sketch::around)
                        .limit(3)
                        .flatMap(around -> Stream.of(false, true).map(deep -> outline(tree, around, deep))),
                Stream.of(CodePattern.quote(match.replaceAll("\\s+", " "))));
    }

    /// Its names and literals, with holes for its variables.
    ///
    /// @param deep whether those within its brackets count too
    private static String outline(Tree tree, Piece piece, boolean deep) {
        Specimen code = Specimen.of(new Snippet(tree, piece.start(), piece.end()));
        var sketch = new Sketch(code);
        int depth = 0;
        for (Piece unit : code.units()) {
            depth -= unit.closes() ? 1 : 0;
            if ((deep || depth == 0) && !Specimen.isPunctuation(unit)) {
                var _ = unit.is(Piece.Role.VARIABLE) && !code.isReceiver(unit)
                        ? sketch.any(unit)
                        : sketch.exactly(unit);
            }
            depth += unit.opens() ? 1 : 0;
        }
        return sketch.isEmpty()
                ? CodePattern.quote(piece.text())
                : sketch.pattern(sketch.subject().with(piece));
    }
}
