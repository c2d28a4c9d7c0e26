package dev.precedent.learning.guard;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.code.Piece;
import dev.precedent.model.code.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/// Puts a guard's rewrite in place of its matches, where that leaves the code around them meaning what it did.
final class Rewrites {
    /// What grammars call a row of statements that has no brackets of its own.
    private static final Set<String> ROWS = Set.of("block", "statement_list", "switch_case", "switch_default");

    private final CompiledGuard guard;
    private final SourceText file;
    private final List<JudgedFile.Flagged> made = new ArrayList<>();
    private final List<Integer> places = new ArrayList<>();
    private final Map<Piece, Integer> statementsLeft = new HashMap<>();
    private final StringBuilder result = new StringBuilder();
    private int done;

    /// @param made the hits that were rewritten
    record Rewritten(JudgedFile file, List<JudgedFile.Flagged> made) {}

    /// Of matches that overlap, the first is taken.
    private Rewrites(CompiledGuard guard, SourceText file, List<JudgedFile.Flagged> hits) {
        this.guard = guard;
        this.file = file;
        hits.stream().filter(hit -> hit.match().start() >= done).forEach(this::rewrite);
        result.append(file.text(), done, file.text().length());
    }

    static Rewritten apply(CompiledGuard guard, JudgedFile file) {
        List<JudgedFile.Flagged> hits = file.flagged(guard);
        while (true) {
            var tried = new Rewrites(guard, file.text(), hits);
            JudgedFile after = tried.made.isEmpty() ? file : file.with(tried.result.toString());
            hits = IntStream.range(0, tried.made.size())
                    .filter(at -> tried.groupsAlike(at, after.text()))
                    .mapToObj(tried.made::get)
                    .toList();
            if (hits.size() == tried.made.size()) {
                return new Rewritten(after, hits);
            }
        }
    }

    private void rewrite(JudgedFile.Flagged hit) {
        String text = file.text();
        Found match = hit.match();
        String replacement = guard.rewrite(match).orElseThrow();
        int lineStart = file.start(file.lineAt(match.start()));
        int lineEnd = Math.max(match.end(), file.end(file.lineAt(match.end())));
        boolean leavesNothing = replacement.isEmpty()
                && lineStart >= done
                && text.substring(lineStart, match.start()).isBlank()
                && text.substring(match.end(), lineEnd).replace(';', ' ').isBlank();
        if (replacement.isEmpty() && (leavesNothing || guard.readsCode()) && !mayGo(match)) {
            return;
        }
        places.add(result.append(text, done, leavesNothing ? lineStart : match.start())
                .length());
        made.add(hit);
        result.append(replacement);
        done = leavesNothing ? Math.min(text.length(), lineEnd + 1) : match.end();
    }

    /// Of a program, only a statement of a block may go. Without the body of an `if`, the next line would be that.
    private boolean mayGo(Found match) {
        Optional<Tree> program = file.tree().filter(tree -> !tree.isDeclarative());
        List<Piece> tokens = program.map(tree -> tree.tokensWithin(match.start(), match.end()))
                .orElse(List.of());
        if (tokens.isEmpty()) {
            return true;
        }
        int first = tokens.getFirst().firstToken();
        int end = tokens.getLast().endToken()
                + (program.orElseThrow().hasMark(tokens.getLast().endToken(), ";") ? 1 : 0);
        Piece statement = tokens.getFirst();
        while (!statement.parent().isRoot()
                && statement.parent().firstToken() == first
                && statement.parent().endToken() <= end) {
            statement = statement.parent();
        }
        Piece row = statement.parent();
        return statement.holds(tokens.getLast())
                && (row.isRoot()
                        || row.children().getFirst().isMark("{")
                        || (ROWS.contains(row.type())
                                && statementsLeft.compute(
                                                row,
                                                (_, left) -> requireNonNullElse(
                                                                left,
                                                                row.children().size())
                                                        - 1)
                                        > 0));
    }

    /// `pow(a + b, 2)` must not become `a + b ** 2`.
    private boolean groupsAlike(int index, SourceText after) {
        Found match = made.get(index).match();
        String replacement = guard.rewrite(match).orElseThrow();
        int place = places.get(index);
        return !guard.readsCode()
                || after.tree()
                        .filter(tree -> !tree.isDeclarative())
                        .map(tree -> (!file.tree().orElseThrow().isWhole(match.start(), match.end())
                                        || tree.isWhole(place, place + replacement.length()))
                                && match.holes().values().stream()
                                        .filter(replacement::contains)
                                        .allMatch(code -> {
                                            int start = place + replacement.indexOf(code);
                                            return tree.isWhole(start, start + code.length());
                                        }))
                        .orElse(true);
    }
}
