package dev.precedent.engine.agent;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.model.project.TestFiles;
import dev.precedent.model.run.CheckResult;
import dev.precedent.model.run.FoundFile;
import dev.precedent.prompt.CheckOutput;
import dev.precedent.prompt.Excerpt;
import dev.precedent.prompt.TaskText;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Ranks the files that a task may have to change.
///
/// @param all the repository's files
/// @param experts those of the plan, whose files are likelier
/// @param precedents Research's choices that worked for similar tasks
record FileSearch(Job job, List<String> all, List<AgentId> experts, List<Scored<Decision>> precedents) {
    private static final int MOST_FOUND = 12;

    /// A test's words find other tests first, and the code that it tries far down.
    private static final int MOST_WEIGHED = 200;

    private static final int TEST_TOKENS = 800;
    private static final double OTHERS_FILE = 0.6;
    private static final double NAMESAKE = 0.95;
    private static final double NOT_USED_BEFORE = 0.9;
    private static final Pattern MEDIA =
            Pattern.compile("(?i).*\\.(png|jpe?g|gif|webp|avif|ico|woff2?|ttf|pdf|mp[34])");
    private static final Pattern NOT_CODE =
            Pattern.compile("(?i).*\\.(md|txt|rst|json|ya?ml|toml|cfg)|(.*/)?\\.?[^./]*");

    /// The files that the task itself says to change or create. One that agents may not touch ends the run.
    List<String> named() {
        TaskText task = job.task();
        NamedFiles named = NamedFiles.in(task, all);
        List<String> paths = Stream.concat(
                        task.adds() ? named.missing().stream() : Stream.empty(), named.existing().stream())
                .filter(path -> mayChange(job, path) && !MEDIA.matcher(path).matches())
                .filter(path -> !job.checkFiles().runsAsScript(path) || !task.repairs() || !task.speaksOfChecks())
                .toList();
        paths.forEach(job.worktree()::read);
        return paths;
    }

    /// Best first. A failing check's output, and the tests that it names, say where to look better than a task does.
    List<FoundFile> find(List<CheckResult> failing) {
        String output = failing.stream()
                .map(result -> CheckOutput.gist(result.output(), TEST_TOKENS))
                .collect(joining("\n"));
        String commands = failing.stream().map(CheckResult::command).collect(joining("\n"));
        String said = String.join("\n", job.request().task(), output, commands);
        List<Excerpt> tests = Stream.concat(
                        NamedFiles.in(new TaskText(said), all).existing().stream()
                                .filter(TestFiles::include),
                        all.stream().filter(CheckFiles.ofResults(failing)::runsAsScript))
                .distinct()
                .limit(2)
                .flatMap(test -> job.excerpt(test, said, TEST_TOKENS).stream())
                .toList();
        String query = said + "\n" + tests.stream().map(Excerpt::text).collect(joining("\n"));
        Subjects subjects = Subjects.of(tests);
        List<FoundFile> found = job.worktree().find(query, failing.isEmpty() ? MOST_FOUND : MOST_WEIGHED);
        return found.stream()
                .map(file -> new FoundFile(
                        file.path(),
                        (failing.isEmpty() ? bestOfItsName(file, found) : file.score() * subjects.weight(file))
                                * weight(file.path(), failing),
                        file.reason(),
                        List.of()))
                .sorted(Comparator.comparingDouble(FoundFile::score).reversed())
                .limit(MOST_FOUND)
                .toList();
    }

    /// Those of the found files that may be changed; in a repository of a few files, all that may. A failure names
    /// the check's own script and build file, which are offered only when there is no other code.
    List<FoundFile> candidates(List<FoundFile> found, List<CheckResult> failing) {
        CheckFiles checks = CheckFiles.ofResults(failing);
        Predicate<FoundFile> other = file -> !checks.runsAsScript(file.path()) && !checks.configuredBy(file.path());
        List<FoundFile> candidates = changeable(found.stream());
        if (candidates.stream().noneMatch(other) && all.size() <= MOST_FOUND) {
            candidates =
                    changeable(all.stream().map(path -> new FoundFile(path, weight(path, List.of()), "", List.of())));
        }
        List<FoundFile> others = candidates.stream().filter(other).toList();
        boolean anyCode = others.stream()
                .anyMatch(file -> file.score() >= NOT_USED_BEFORE
                        || !NOT_CODE.matcher(file.path()).matches());
        return anyCode ? others : candidates;
    }

    private List<FoundFile> changeable(Stream<FoundFile> files) {
        return files.filter(file -> mayChange(job, file.path()) && !file.path().equals(ProjectConfig.FILE_NAME))
                .filter(file -> job.text(file.path()).isPresent())
                .sorted(Comparator.comparingDouble(FoundFile::score).reversed())
                .toList();
    }

    /// "Make test_cart.py pass" names a test that must stay as it is.
    static boolean mayChange(Job job, String path) {
        TaskText task = job.task();
        return !task.spares(path)
                && !task.onlyPointsTo(path)
                && (!TestFiles.include(path) || task.writesTests() || task.editsInside(path));
    }

    /// Words find the component, and the experts say which of its files: `Button.js` speaks for `Button.scss` too.
    private static double bestOfItsName(FoundFile file, List<FoundFile> found) {
        String stem = file.path().replaceFirst("\\.[^/]*$", ".");
        return found.stream()
                .filter(other -> other.path().startsWith(stem))
                .mapToDouble(other -> other.score() * NAMESAKE)
                .reduce(file.score(), Math::max);
    }

    private double weight(String path, List<CheckResult> failing) {
        boolean expertsOwn = experts.contains(
                job.roster().owner(path).map(AgentDefinition::id).orElse(AgentId.ARCHITECTURE));
        boolean usedBefore = precedents.isEmpty()
                || precedents.getFirst().item().origin().files().contains(path);
        return (expertsOwn || !failing.isEmpty() ? 1 : OTHERS_FILE) * (usedBefore ? 1 : NOT_USED_BEFORE);
    }
}
