package dev.precedent.engine.agent;

import static java.util.stream.Collectors.joining;

import dev.precedent.engine.port.Vocabulary;
import dev.precedent.model.AgentId;
import dev.precedent.model.project.TestFiles;
import dev.precedent.model.run.CheckResult;
import dev.precedent.model.run.FoundFile;
import dev.precedent.model.run.Need;
import dev.precedent.prompt.CheckOutput;
import dev.precedent.prompt.Excerpt;
import dev.precedent.prompt.Identifiers;
import dev.precedent.prompt.NamedFiles;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;

/// Ranks the files that a task may have to change. Those of the plan's experts are likelier.
record FileSearch(Job job, Vocabulary vocabulary) {
    private static final int MOST_FOUND = 12;
    private static final int MOST_NAMES = 6;

    /// Parsing hundreds of files takes seconds, which only a task that cannot do without the declaration repays.
    private static final int PARSED_FOR_A_STRUCTURAL_TASK = 400;

    private static final int PARSED_OTHERWISE = 12;

    /// A test's words find other tests first, and the code that it tries far down.
    private static final int MOST_WEIGHED = 200;

    private static final int TEST_TOKENS = 800;
    private static final double OTHERS_FILE = 0.6;
    private static final double NAMESAKE = 0.95;

    /// Best first. A failing check's output, and the tests that it names, say where to look better than a task does.
    List<FoundFile> find(List<CheckResult> failing) {
        String output = failing.stream()
                .map(result -> CheckOutput.gist(result.output(), TEST_TOKENS))
                .collect(joining("\n"));
        String commands = failing.stream().map(CheckResult::command).collect(joining("\n"));
        String said = String.join("\n", job.task().inContext(), output, commands);
        List<String> all = job.worktree().files();
        List<Excerpt> tests = Stream.concat(
                        NamedFiles.in(said, all).existing().stream().filter(TestFiles::include),
                        all.stream().filter(CheckFiles.ofResults(failing)::runsAsScript))
                .distinct()
                .limit(2)
                .flatMap(test -> job.reader().excerpt(test, said, TEST_TOKENS).stream())
                .toList();
        String query = said + "\n" + tests.stream().map(Excerpt::text).collect(joining("\n"));
        Subjects subjects = Subjects.of(tests);
        List<AgentId> experts = job.plan().experts();
        List<FoundFile> found = job.worktree().find(query, failing.isEmpty() ? MOST_FOUND : MOST_WEIGHED);
        Stream<FoundFile> weighed = found.stream()
                .map(file -> new FoundFile(
                        file.path(),
                        (failing.isEmpty() ? bestOfItsName(file, found) : file.score() * subjects.weight(file))
                                * (failing.isEmpty() && !experts.contains(job.ownerOf(file.path())) ? OTHERS_FILE : 1),
                        file.reason(),
                        List.of()))
                .sorted(Comparator.comparingDouble(FoundFile::score).reversed());
        var seen = new HashSet<String>();
        return Stream.concat(declaring(), weighed)
                .filter(file -> seen.add(file.path()))
                .limit(MOST_FOUND)
                .toList();
    }

    /// Words find a symbol's many users as readily as the one file that declares it.
    private Stream<FoundFile> declaring() {
        Need need = job.plan().need();
        int mostParsed = need != null && need.isStructural() ? PARSED_FOR_A_STRUCTURAL_TASK : PARSED_OTHERWISE;
        return Identifiers.in(job.request().task())
                .filter(name -> vocabulary.terms(name).size() > 1
                        || job.request().task().contains("`" + name + "`"))
                .distinct()
                .limit(MOST_NAMES)
                .flatMap(name -> job.reader().declaring(name, mostParsed).stream()
                        .map(path -> new FoundFile(path, 1, "it declares " + name, List.of())));
    }

    /// Words find the component, and the experts say which of its files: `Button.js` speaks for `Button.scss` too.
    private static double bestOfItsName(FoundFile file, List<FoundFile> found) {
        String stem = file.path().replaceFirst("\\.[^/]*$", ".");
        return found.stream()
                .filter(other -> other.path().startsWith(stem))
                .mapToDouble(other -> other.score() * NAMESAKE)
                .reduce(file.score(), Math::max);
    }
}
