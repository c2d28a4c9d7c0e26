package dev.precedent.eval;

import static java.util.stream.Collectors.joining;

import com.google.re2j.Pattern;
import dev.precedent.engine.port.Worktree;
import dev.precedent.learning.guard.Guards;
import dev.precedent.model.RunId;
import dev.precedent.model.code.Parsers;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.DiffLine;
import dev.precedent.model.eval.Case;
import dev.precedent.model.eval.HiddenCheck;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.model.project.Secrets;
import dev.precedent.model.run.CheckResult;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Tries changes against a case's checks, in a worktree that no agent has.
final class Grader implements AutoCloseable {
    private final Case given;
    private final Parsers parsers;
    private final Worktree worktree;
    private final ProjectConfig config;
    /// The change that the worktree holds, or null once anything else may have touched it.
    private @Nullable String laid = "";

    /// How a change fared.
    ///
    /// @param output what each check said, for a person
    record Grade(boolean passed, String output) {
        static Grade all(List<Grade> grades) {
            return new Grade(
                    grades.stream().allMatch(Grade::passed),
                    grades.stream().map(Grade::output).collect(joining("\n")));
        }

        static Grade of(boolean passed, String what) {
            return new Grade(passed, (passed ? "pass: " : "FAIL: ") + what.strip());
        }
    }

    Grader(Case given, EvalSpace.Specimen specimen, Parsers parsers) {
        this.parsers = parsers;
        config = specimen.settings().config();
        this.given = given;
        worktree = specimen.checkout().createWorktree(RunId.random(), config.link());
    }

    /// The change that leaves these files with these texts.
    String diffOf(Map<String, String> files) {
        lay("");
        files.forEach(worktree::write);
        laid = worktree.diff();
        return laid;
    }

    Grade visible(String diff) {
        lay(diff);
        return Grade.all(given.checks().stream().map(this::run).toList());
    }

    Grade hidden(String diff) {
        Diff change = Diff.parse(diff);
        lay(diff);
        return Grade.all(
                given.hidden().stream().map(check -> grade(check, diff, change)).toList());
    }

    /// Whether the lines that a change adds repeat the case's mistake, or null if it knows of none.
    static @Nullable Boolean repeatsMistake(Case given, String diff) {
        Diff change = Diff.parse(diff);
        for (HiddenCheck check : given.hidden()) {
            if (check instanceof HiddenCheck.Unlike(List<String> lines)) {
                return addedLines(change).containsAll(lines);
            }
        }
        return given.key().mistake().isEmpty()
                ? null
                : found(given.key().mistake(), added(change).collect(joining("\n")));
    }

    /// Without their indentation, and without the blank ones.
    static List<String> addedLines(Diff change) {
        return added(change).map(String::strip).filter(line -> !line.isEmpty()).toList();
    }

    @Override
    public void close() {
        worktree.close();
    }

    private Grade grade(HiddenCheck check, String diff, Diff change) {
        return switch (check) {
            case HiddenCheck.Content content -> {
                lay(diff);
                yield search(content);
            }
            case HiddenCheck.Command(String line, Map<String, String> files) -> {
                lay(diff);
                files.forEach(worktree::write);
                yield run(line);
            }
            // Not laid afresh, since one of a project's checks may need what the one before it built.
            case HiddenCheck.OwnCheck(String line) ->
                config.checks().stream()
                        .filter(trusted ->
                                trusted.equals(line) || Secrets.mask(trusted).equals(line))
                        .findFirst()
                        .map(this::run)
                        .orElseGet(() -> Grade.of(true, line + " (not trusted, so not run)"));
            case HiddenCheck.Touches(List<String> paths) ->
                Grade.of(
                        !diff.isEmpty() && change.paths().containsAll(paths),
                        "it changes " + (paths.isEmpty() ? "something" : String.join(", ", paths)));
            case HiddenCheck.Guarded(Guard guard) -> {
                lay(diff);
                yield Grade.of(
                        Guards.violations(
                                        guard,
                                        ChangedFile.of(change, worktree.original()::text, worktree.current()::text),
                                        parsers)
                                .isEmpty(),
                        guard.inWords());
            }
            case HiddenCheck.Unlike(List<String> lines) ->
                Grade.of(!addedLines(change).containsAll(lines), "it does not add again: " + String.join(" ", lines));
        };
    }

    private void lay(String diff) {
        if (!diff.equals(laid)) {
            worktree.restore(diff);
            laid = diff;
        }
    }

    private static Stream<String> added(Diff change) {
        return change.files().stream().flatMap(file -> file.added().stream()).map(DiffLine::text);
    }

    private Grade search(HiddenCheck.Content check) {
        boolean found = worktree.read(check.path())
                .filter(text -> found(check.pattern(), text))
                .isPresent();
        return Grade.of(
                found == check.wanted(),
                "%s %s /%s/".formatted(check.path(), check.wanted() ? "has" : "lacks", check.pattern()));
    }

    private Grade run(String command) {
        laid = null;
        CheckResult result = worktree.run(command, config.checkTimeout(), config.confinement());
        return Grade.of(result.passed(), command + (result.timedOut() ? " (out of time)\n" : "\n") + result.output());
    }

    private static boolean found(String pattern, String text) {
        return Pattern.compile(pattern, Pattern.MULTILINE).matcher(text).find();
    }
}
