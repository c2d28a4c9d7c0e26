package dev.precedent.engine.eval;

import static java.util.stream.Collectors.joining;

import com.google.re2j.Pattern;
import dev.precedent.engine.port.Worktree;
import dev.precedent.model.RunId;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.DiffLine;
import dev.precedent.model.eval.Case;
import dev.precedent.model.eval.HiddenCheck;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.model.run.CheckResult;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Tries changes against a case's checks, in a worktree that no agent has.
final class Grader implements AutoCloseable {
    private final Case given;
    private final Worktree worktree;
    private final Duration limit;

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

    Grader(Case given, Lab.Specimen specimen) {
        ProjectConfig config = specimen.settings().config();
        this.given = given;
        limit = config.checkTimeout();
        worktree = specimen.checkout().createWorktree(RunId.random(), config.link());
    }

    /// The change that leaves these files with these texts.
    String diffOf(Map<String, String> files) {
        worktree.restore("");
        files.forEach(worktree::write);
        return worktree.diff();
    }

    Grade visible(String diff) {
        worktree.restore(diff);
        return Grade.all(given.checks().stream().map(this::run).toList());
    }

    Grade hidden(String diff) {
        var grades = new ArrayList<Grade>();
        boolean spoilt = true;
        for (HiddenCheck check : given.hidden()) {
            if (spoilt) {
                worktree.restore(diff);
            }
            grades.add(
                    switch (check) {
                        case HiddenCheck.Content content -> search(content);
                        case HiddenCheck.Command(String line, Map<String, String> files) -> {
                            files.forEach(worktree::write);
                            yield run(line);
                        }
                    });
            spoilt = check instanceof HiddenCheck.Command;
        }
        return Grade.all(grades);
    }

    /// Whether the lines that a change adds repeat the case's mistake, or null if it names none.
    static @Nullable Boolean repeatsMistake(Case given, String diff) {
        String added = Diff.parse(diff).files().stream()
                .flatMap(file -> file.added().stream())
                .map(DiffLine::text)
                .collect(joining("\n"));
        return given.key().mistake().isEmpty() ? null : found(given.key().mistake(), added);
    }

    @Override
    public void close() {
        worktree.close();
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
        CheckResult result = worktree.run(command, limit);
        return Grade.of(result.passed(), command + (result.timedOut() ? " (out of time)\n" : "\n") + result.output());
    }

    private static boolean found(String pattern, String text) {
        return Pattern.compile(pattern, Pattern.MULTILINE).matcher(text).find();
    }
}
