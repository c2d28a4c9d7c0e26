package dev.precedent.benchmark;

import dev.precedent.model.run.ImplementerKind;
import dev.precedent.services.install.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/// How many of a repository's real commits a run could make, if its model knew the answer. Each is asked for by its
/// subject, with no checks and no memory, and counts if the applied tree is the commit's, byte for byte.
///
/// A second run with the same results file goes on from the first.
@Command(name = "ReachBenchmark")
public final class ReachBenchmark implements Callable<Integer> {
    /// @param ending the run's status and message
    /// @param differing empty if the commit was reached
    record Result(String commit, ImplementerKind implementer, String task, String ending, List<String> differing) {}

    @Parameters(paramLabel = "REPO", arity = "1..*", description = "A git repository, which is only read.")
    List<Path> repositories = List.of();

    @Option(names = "--results")
    Path file = Path.of("target/reach.jsonl");

    @Option(names = "--commits", description = "How many from each repository.")
    int count = 200;

    @Option(names = "--implementer", split = ",", description = "planned, tools, or both.")
    List<ImplementerKind> implementers;

    @Option(names = "--with-paths", description = "Add the changed paths to each task.")
    boolean withPaths;

    private final Map<ImplementerKind, Function<List<FileChange>, Oracle>> oracles;

    private ReachBenchmark(Map<ImplementerKind, Function<List<FileChange>, Oracle>> oracles) {
        this.oracles = oracles;
        implementers = oracles.keySet().stream().sorted().toList();
    }

    public static void main(String[] arguments) {
        System.exit(execute(Oracle.byImplementer(), arguments));
    }

    static int execute(Map<ImplementerKind, Function<List<FileChange>, Oracle>> oracles, String[] arguments) {
        return new CommandLine(new ReachBenchmark(oracles))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments);
    }

    @Override
    public Integer call() throws IOException {
        if (implementers.isEmpty() || !oracles.keySet().containsAll(implementers)) {
            throw new IllegalArgumentException("There are oracles only for " + oracles.keySet());
        }
        for (Path repository : repositories) {
            System.out.println(repository);
            Path scratch = Files.createTempDirectory("reach-benchmark").toRealPath();
            PastClone clone = PastClone.of(repository.toAbsolutePath(), scratch.resolve("clone"));
            List<PastCommit> commits = clone.newest(count);
            try (var replayer = new Replayer(scratch, clone.repo().root())) {
                for (ImplementerKind implementer : implementers) {
                    measure(clone, commits, replayer, implementer);
                }
            }
            FileTrees.delete(scratch);
        }
        return 0;
    }

    private void measure(PastClone clone, List<PastCommit> commits, Replayer replayer, ImplementerKind implementer)
            throws IOException {
        var results = new ResultFile<>(file, Result.class);
        List<Result> earlier = results.read();
        int reached = 0;
        for (PastCommit commit : commits) {
            Result result = earlier.stream()
                    .filter(done -> done.commit().equals(commit.id())
                            && done.implementer() == implementer
                            && done.task().equals(task(commit)))
                    .findAny()
                    .orElse(null);
            if (result == null) {
                result = replay(clone, commit, replayer, implementer);
                results.add(result);
            }
            if (result.differing().isEmpty()) {
                reached++;
            } else {
                System.out.printf(
                        "  Missed %.10s %s%n    %s%n    %s%n",
                        commit.id(), commit.subject(), result.ending(), result.differing());
            }
        }
        System.out.printf(
                "%s reached %d of %d: %.1f%%%n",
                implementer, reached, commits.size(), 100.0 * reached / commits.size());
    }

    private Result replay(PastClone clone, PastCommit commit, Replayer replayer, ImplementerKind implementer)
            throws IOException {
        PastClone.Goal goal = clone.goBefore(commit);
        String ending = replayer.carryOut(
                task(commit), implementer, oracles.get(implementer).apply(goal.changes()));
        return new Result(commit.id(), implementer, task(commit), ending, clone.differences(goal));
    }

    private String task(PastCommit commit) {
        return withPaths ? commit.subject() + "\n\n" + String.join("\n", commit.paths()) : commit.subject();
    }
}
