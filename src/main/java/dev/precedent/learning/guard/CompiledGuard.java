package dev.precedent.learning.guard;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.code.Parsers;
import dev.precedent.model.code.Snippet;
import dev.precedent.model.code.Tree;
import dev.precedent.model.knowledge.Guard;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A guard that is ready to be tried. It says where a text breaks it, whoever wrote that text and when.
public final class CompiledGuard {
    /// The longest pattern, rewrite or glob, in characters.
    private static final int LIMIT = 1_000;

    private static final int MOST_EXCEPTIONS = 50;

    private final Guard guard;
    private final Finder flagged;
    private final @Nullable Finder required;
    private final List<Finder> exceptions;

    /// A place that breaks the guard.
    ///
    /// @param from where the text starts that a change could have broken it by editing
    record Hit(Found match, int from, int to) {}

    /// The offsets of a match.
    public record Span(int start, int end) {}

    /// @throws PrecedentException as bad input, for a guard that could not be enforced
    public CompiledGuard(Guard guard) {
        requireSense(guard);
        this.guard = guard;
        Guard.When when = guard.when();
        Finder pattern = Finder.of(guard.reads(), guard.pattern());
        flagged = when == null ? pattern : Finder.of(guard.reads(), when.pattern());
        required = when == null ? null : pattern;
        exceptions = guard.unless().stream()
                .map(exception -> Finder.of(guard.reads(), exception))
                .toList();
        Optional.ofNullable(guard.fix()).ifPresent(flagged::requireHolesOf);
    }

    /// Whether a few lines break it, when they stand in a file of this name.
    public boolean flags(String path, String code, Parsers parsers) {
        Optional<Snippet> snippet = needsTree() ? parsers.snippet(path, code) : Optional.empty();
        if (snippet.isEmpty()) {
            var text = new SourceText(code, Optional::empty);
            return asksOfTheFile() ? isLackingIn(text) : !hits(text, _ -> true).isEmpty();
        }
        Tree tree = snippet.get().tree();
        var text = new SourceText(tree.text(), () -> Optional.of(tree));
        return asksOfTheFile()
                ? isLackingIn(text)
                : hits(text, _ -> true).stream()
                        .flatMap(hit -> hit.match().anchors().stream())
                        .anyMatch(at -> at >= snippet.get().start()
                                && at < snippet.get().end());
    }

    /// Where a file breaks it on one line.
    public List<Span> spansOn(int line, String path, String text, Parsers parsers) {
        var file = new SourceText(path, text, parsers);
        return hits(file, _ -> true).stream()
                .map(Hit::match)
                .filter(match -> match.anchors().stream().anyMatch(at -> file.lineAt(at) == line))
                .map(match -> new Span(match.start(), match.end()))
                .toList();
    }

    boolean readsCode() {
        return guard.reads() == Guard.Reads.CODE;
    }

    boolean needsTree() {
        Guard.When when = guard.when();
        return (guard.reads() != Guard.Reads.LINES && guard.reads() != Guard.Reads.PATH)
                || (when != null && when.within() == Guard.Within.DECLARATION);
    }

    /// Whether it wants its pattern in every file, as opposed to flagging places.
    boolean asksOfTheFile() {
        return guard.kind() == Guard.Kind.REQUIRED && required == null;
    }

    boolean isLackingIn(SourceText file) {
        return isLackingIn(file, _ -> true);
    }

    boolean isLackingIn(SourceText file, IntPredicate lines) {
        return flagged.in(file, lines).isEmpty()
                && (!needsTree() || file.tree().isPresent())
                && exceptions.stream().allMatch(exception -> exception.in(file).isEmpty());
    }

    boolean refuses(String path) {
        var text = new SourceText(path, Optional::empty);
        return exceptions.stream().allMatch(exception -> exception.in(text).isEmpty())
                && (guard.kind() == Guard.Kind.NEVER_EDIT
                        || flagged.in(text).isEmpty() == (guard.kind() == Guard.Kind.REQUIRED));
    }

    boolean mayBeBrokenIn(SourceText file) {
        return asksOfTheFile() || flagged.mayBeIn(file);
    }

    /// @param added the lines that are new, which are all that a plain expression need be tried on
    List<Hit> hits(SourceText file, IntPredicate added) {
        List<Found> matches = flagged.in(file, required == null ? added : _ -> true);
        if (matches.isEmpty()) {
            return List.of();
        }
        List<Found> excepted = exceptions.stream()
                .flatMap(exception -> exception.in(file).stream())
                .toList();
        List<Found> present = required == null ? List.of() : required.in(file);
        return matches.stream()
                .filter(match -> excepted.stream().noneMatch(exception -> exception.covers(match)))
                .map(match -> around(match, file))
                .filter(hit -> present.stream()
                        .noneMatch(also ->
                                also.start() < hit.to() && also.end() > hit.from() && also.agreesWith(hit.match())))
                .toList();
    }

    /// Nothing unless it has a rewrite.
    Optional<String> rewrite(Found match) {
        return Optional.ofNullable(guard.fix()).map(fix -> flagged.rewrite(fix, match));
    }

    private Hit around(Found match, SourceText file) {
        Guard.When when = guard.when();
        var whole = new Hit(match, 0, file.text().length());
        return switch (when == null ? Guard.Within.MATCH : when.within()) {
            case FILE -> whole;
            case DECLARATION ->
                file.tree()
                        .flatMap(tree -> tree.declarationAt(match.start()))
                        .map(declaration -> new Hit(match, declaration.start(), declaration.end()))
                        .orElse(whole);
            case MATCH ->
                guard.reads() == Guard.Reads.CODE
                        ? new Hit(match, match.start(), match.end())
                        : new Hit(match, file.start(file.lineAt(match.start())), file.end(file.lineAt(match.end())));
        };
    }

    private static void requireSense(Guard guard) {
        Guard.When when = guard.when();
        boolean neverEdit = guard.kind() == Guard.Kind.NEVER_EDIT;
        if (guard.glob().isBlank()
                || (guard.pattern().isEmpty() && !neverEdit)
                || (when != null && when.pattern().isEmpty())) {
            throw PrecedentException.badInput("A guard needs both a file glob, such as *.scss, and a pattern.");
        }
        if (guard.unless().size() > MOST_EXCEPTIONS
                || Stream.concat(
                                Stream.of(
                                        guard.glob(),
                                        guard.pattern(),
                                        when == null ? "" : when.pattern(),
                                        requireNonNullElse(guard.fix(), "")),
                                guard.unless().stream())
                        .anyMatch(part -> part.length() > LIMIT)) {
            throw PrecedentException.badInput(
                    "A guard's glob and patterns may each have at most %s, and it may have %d exceptions."
                            .formatted(Words.count(LIMIT, "character"), MOST_EXCEPTIONS));
        }
        if (neverEdit && (guard.reads() != Guard.Reads.PATH || !guard.pattern().isEmpty())) {
            throw PrecedentException.badInput("A guard on files that are never edited has only their glob.");
        }
        if (when != null && (guard.kind() != Guard.Kind.REQUIRED || guard.reads() == Guard.Reads.PATH)) {
            throw PrecedentException.badInput("\"when\" goes with a pattern that is required in a file's text.");
        }
        if (guard.fix() != null
                && (guard.reads() == Guard.Reads.PATH || (guard.kind() == Guard.Kind.REQUIRED && when == null))) {
            throw PrecedentException.badInput(
                    "A rewrite needs a match to replace: a forbidden pattern, or a \"when\".");
        }
    }
}
