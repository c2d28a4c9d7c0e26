package dev.precedent.prompt;

import dev.precedent.model.Words;
import dev.precedent.model.chat.Tokens;
import dev.precedent.model.code.Declaration;
import dev.precedent.model.code.Outline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Cuts a long file into parts that fit a prompt: between declarations where it has them, and otherwise between lines.
public final class Parts {
    private final Excerpt file;
    private final int[] tokensBefore;
    private final int most;

    private Parts(Excerpt file, int most) {
        this.file = file;
        this.most = most;
        tokensBefore = new int[file.lines().size() + 1];
        for (int i = 0; i < file.lines().size(); i++) {
            tokensBefore[i + 1] = tokensBefore[i] + Tokens.estimate(file.lines().get(i) + "\n");
        }
    }

    /// The whole file if it fits. Otherwise its parts in order, without the blank lines between them, which a model
    /// would lose. A single line past the budget is still a part.
    public static List<Excerpt> of(Excerpt file, Outline outline, int tokens) {
        if (file.tokens() <= tokens) {
            return List.of(file);
        }
        var parts = new Parts(file, tokens);
        var cuts = new TreeSet<>(List.of(0, file.to()));
        parts.cut(0, file.to(), outline.declarations(), cuts);
        return parts.joined(cuts);
    }

    /// The parts in order. Those with only blank lines between them become one while that fits, since a change may
    /// span them.
    public static List<Excerpt> withNeighboursJoined(List<Excerpt> parts, int tokens) {
        var joined = new ArrayList<Excerpt>();
        for (Excerpt part :
                parts.stream().sorted(Comparator.comparingInt(Excerpt::from)).toList()) {
            if (!joined.isEmpty()
                    && part.between(joined.getLast().to(), part.from()).text().isBlank()
                    && part.between(joined.getLast().from(), part.to()).tokens() <= tokens) {
                joined.add(part.between(joined.removeLast().from(), part.to()));
            } else {
                joined.add(part);
            }
        }
        return joined;
    }

    /// What a part declares, or else its first line, so that a model can tell it from the others.
    public static String label(Excerpt part, Outline outline) {
        List<String> names = declaredIn(part, outline.declarations())
                .map(declaration -> declaration.kind() == Declaration.Kind.IMPORT ? "imports" : declaration.name())
                .distinct()
                .toList();
        return "%s: %s"
                .formatted(
                        part.range(),
                        Words.shorten(
                                names.isEmpty()
                                        ? part.text()
                                                .strip()
                                                .lines()
                                                .findFirst()
                                                .orElse("")
                                        : String.join(", ", names),
                                70));
    }

    private static Stream<Declaration> declaredIn(Excerpt part, List<Declaration> declarations) {
        return declarations.stream()
                .filter(declaration -> declaration.lines().last() > part.from()
                        && declaration.lines().first() <= part.to())
                .flatMap(declaration -> declaration.lines().first() > part.from()
                                || declaration.members().isEmpty()
                        ? Stream.of(declaration)
                        : declaredIn(part, declaration.members()));
    }

    private void cut(int from, int to, List<Declaration> inside, NavigableSet<Integer> cuts) {
        int done = from;
        for (Declaration declaration : inside) {
            int start = declaration.lines().first() - 1;
            int end = Math.min(to, declaration.lines().last());
            if (start >= done && start < end) {
                cutByLines(done, start, cuts);
                cuts.addAll(List.of(start, end));
                if (cost(start, end) > most) {
                    cut(start, end, declaration.members(), cuts);
                }
                done = end;
            }
        }
        cutByLines(done, to, cuts);
    }

    /// At every paragraph, and in a paragraph that is too long, at every line.
    private void cutByLines(int from, int to, NavigableSet<Integer> cuts) {
        int start = from;
        for (int end = from + 1; end <= to; end++) {
            if (end == to || file.lines().get(end).isBlank()) {
                IntStream.range(start, cost(start, end) > most ? end : start + 1)
                        .forEach(cuts::add);
                start = end;
            }
        }
    }

    /// Small neighbours go together, up to half the budget: rewriting is slow, and each needless line can be damaged.
    private List<Excerpt> joined(NavigableSet<Integer> cuts) {
        var parts = new ArrayList<Excerpt>();
        int from = 0;
        int to = 0;
        for (int next : cuts.tailSet(0, false)) {
            if (cost(from, next) > most / 2 && to > from) {
                trimmed(from, to).ifPresent(parts::add);
                from = to;
            }
            to = next;
        }
        trimmed(from, to).ifPresent(parts::add);
        if (parts.isEmpty()) {
            return List.of(file);
        }
        // No other part could reach the blank lines at the file's two ends.
        parts.addFirst(file.between(0, parts.removeFirst().to()));
        parts.addLast(file.between(parts.removeLast().from(), file.to()));
        return parts;
    }

    private Optional<Excerpt> trimmed(int from, int to) {
        while (from < to && file.lines().get(from).isEmpty()) {
            from++;
        }
        while (from < to && file.lines().get(to - 1).isEmpty()) {
            to--;
        }
        return from < to ? Optional.of(file.between(from, to)) : Optional.empty();
    }

    private int cost(int from, int to) {
        return tokensBefore[to] - tokensBefore[from];
    }
}
