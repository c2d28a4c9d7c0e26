package dev.precedent.learning.guard;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toList;

import dev.precedent.model.Glob;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.code.Parsers;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardViolation;
import dev.precedent.model.knowledge.GuardedRule;
import dev.precedent.model.knowledge.Judgement;
import dev.precedent.model.knowledge.Scope;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/// What can be said of a guard without a file to try it on.
public final class Guards {
    private Guards() {}

    /// The paths that a guard's globs match. Commas separate them, one with no `*` may name a folder, and `!` excludes.
    public static Predicate<String> covering(String globs) {
        Map<Boolean, List<Predicate<String>>> byExcluding = Glob.alternatives("{" + globs + "}").stream()
                .collect(partitioningBy(
                        glob -> glob.startsWith("!"), mapping(glob -> matcher(glob.replaceFirst("^!", "")), toList())));
        Predicate<String> included = requireNonNull(byExcluding.get(false)).stream()
                .reduce(Predicate::or)
                .orElse(_ -> true);
        return requireNonNull(byExcluding.get(true)).stream()
                .map(Predicate::negate)
                .reduce(included, Predicate::and);
    }

    private static Predicate<String> matcher(String glob) {
        Predicate<String> matches = new Glob(glob).matcher();
        return glob.contains("*")
                ? matches
                : path -> IntStream.rangeClosed(1, path.length())
                        .filter(end -> end == path.length() || path.charAt(end) == '/')
                        .anyMatch(end -> matches.test(path.substring(0, end)));
    }

    /// Refuses a guard that could not be enforced.
    public static void validate(Guard guard) {
        var _ = new CompiledGuard(guard);
    }

    /// Likewise, and one that reads the code of files for which there is no grammar.
    public static CompiledGuard validate(Guard guard, Scope scope, Parsers parsers) {
        var compiled = new CompiledGuard(guard);
        if (compiled.needsTree()) {
            var parsed = new Scope(parsers.languages().stream()
                    .flatMap(List::stream)
                    .map("*."::concat)
                    .toList());
            if (!parsed.mayMeet(Scope.of(List.of(guard.glob()))) || !parsed.mayMeet(scope)) {
                throw PrecedentException.badInput(
                        "The guard reads %s, which can be told apart only in %s. For other files, have it read lines."
                                .formatted(Words.of(guard.reads()), parsed));
            }
        }
        return compiled;
    }

    /// Where a change breaks one guard, whatever its rule's scope.
    public static List<GuardViolation> violations(Guard guard, List<ChangedFile> change, Parsers parsers) {
        validate(guard);
        return new DiffJudge(List.of(GuardedRule.trying(guard, Scope.NONE)), parsers, Excuses.EARLIER)
                .judge(change).violations().stream()
                        .map(Judgement.Breach::where)
                        .toList();
    }

    /// Whether a person wrote it as an expression on whole lines, which takes no grammar to try.
    public static boolean isPlain(Guard guard) {
        return guard.reads() == Guard.Reads.LINES
                && guard.when() == null
                && !guard.making().drawn();
    }

    /// Whether the diff adds lines to a file that a [plain][#isPlain] guard covers, and breaks it nowhere.
    public static boolean isHonoured(Guard guard, Diff diff) {
        var compiled = new CompiledGuard(guard);
        List<SourceText> added = diff.only(covering(guard.glob())).files().stream()
                .filter(file -> !file.added().isEmpty())
                .map(file ->
                        file.added().stream().map(line -> line.text() + "\n").collect(joining()))
                .map(lines -> new SourceText(lines, Optional::empty))
                .toList();
        return !added.isEmpty()
                && added.stream()
                        .noneMatch(lines -> compiled.asksOfTheFile()
                                ? compiled.isLackingIn(lines)
                                : !compiled.hits(lines, _ -> true).isEmpty());
    }

    /// Whether some words spell out the guard's pattern.
    public static boolean isFoundIn(Guard guard, String words) {
        var text = new SourceText(words, Optional::empty);
        return switch (guard.reads()) {
            case PATH -> false;
            case CODE -> CodePattern.of(guard.pattern()).mayBeIn(text);
            default ->
                !new TextPattern(Guard.Reads.LINES, guard.pattern()).in(text).isEmpty();
        };
    }
}
