package dev.precedent.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.app.WorkspaceWiring;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.Worktree;
import dev.precedent.model.RunId;
import dev.precedent.model.run.FoundFile;
import dev.precedent.search.LuceneVocabulary;
import dev.precedent.testing.TestRepo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Measures `init`, worktrees and the search for files on the repositories given as arguments, which it only reads.
///
/// For the search, a clone goes back 500 commits, and the subjects of the later commits are the tasks: so no file holds
/// the change that it is looked for by. A task counts if its commit edited one to three of the clone's files, lock
/// files and change logs aside, and is a hit if one of those is found. Releases and dependency updates are left out.
public final class WorkspaceBenchmark {
    private static final int COMMITS = 500;
    private static final Pattern ROUTINE = Pattern.compile("(?i)\\b(deps|bump|release|dependency|autoupdate)\\b");
    private static final Pattern BOOKKEEPING = Pattern.compile("(?i)lock|change(log|s)|package\\.json|requirements");

    private record Task(String subject, List<String> edited) {}

    private WorkspaceBenchmark() {}

    public static void main(String[] args) throws IOException {
        for (String repository : args) {
            Path scratch = Files.createTempDirectory("workspace-benchmark");
            try {
                var wiring = new WorkspaceWiring(scratch.resolve("home"), new LuceneVocabulary());
                measureInit(wiring, Path.of(repository));
                measureWorktrees(wiring.checkout(Path.of(repository)));
                var clone = TestRepo.in(scratch.resolve("clone"));
                clone.git(
                        "clone",
                        "--quiet",
                        "--shared",
                        "--no-checkout",
                        Path.of(repository).toAbsolutePath().toString(),
                        "past");
                measureSearch(wiring, new TestRepo(clone.root().resolve("past")));
            } finally {
                try (Stream<Path> files = Files.walk(scratch)) {
                    files.sorted(Comparator.reverseOrder())
                            .forEach(file -> file.toFile().delete());
                }
            }
        }
    }

    private static void measureInit(WorkspaceWiring wiring, Path repository) {
        long start = System.nanoTime();
        ProjectSettings.Proposal proposal = wiring.settings(repository).propose();
        long millis = millisSince(start);
        System.out.printf(
                "%n== %s, %,d files%ninit: %,d ms%n",
                repository, wiring.checkout(repository).files().size(), millis);
        System.out.println(proposal.config() + "\nADRs: " + proposal.adrFolders() + ", rules: "
                + proposal.rulesFiles().size());
    }

    private static void measureWorktrees(Checkout checkout) {
        List<Long> millis = IntStream.range(0, 12)
                .mapToObj(_ -> time(() -> {
                    try (Worktree worktree = checkout.createWorktree(RunId.random(), List.of())) {
                        worktree.write("benchmark.txt", "text\n");
                        assertThat(worktree.diff()).contains("+text");
                    }
                }))
                .toList();
        System.out.printf("worktree (make, write, diff, close): %s%n", firstAndLater(millis));
    }

    private static void measureSearch(WorkspaceWiring wiring, TestRepo clone) {
        String head = clone.git("rev-parse", "HEAD");
        String past = clone.git("rev-list", "--first-parent", "--max-count=" + COMMITS, head)
                .lines()
                .toList()
                .getLast();
        clone.git("checkout", "--quiet", past);
        Checkout checkout = wiring.checkout(clone.root());
        var millis = new ArrayList<Long>();
        var ranks = new ArrayList<Integer>();
        for (Task task : tasks(clone, past + ".." + head, Set.copyOf(checkout.files()))) {
            long start = System.nanoTime();
            List<FoundFile> found = checkout.find(task.subject(), 10);
            millis.add(millisSince(start));
            ranks.add(IntStream.range(0, found.size())
                    .filter(rank -> task.edited().contains(found.get(rank).path()))
                    .findFirst()
                    .orElse(Integer.MAX_VALUE));
        }
        System.out.printf("search: %s; of %d tasks,", firstAndLater(millis), ranks.size());
        IntStream.of(1, 3, 10)
                .forEach(top -> System.out.printf(
                        " top %d: %.0f%%",
                        top, 100.0 * ranks.stream().filter(rank -> rank < top).count() / ranks.size()));
        System.out.println();
    }

    private static List<Task> tasks(TestRepo clone, String range, Set<String> files) {
        return Stream.of(clone.git("log", "--no-merges", "--no-renames", "--name-only", "--format=%x00%s", range)
                        .split("\0"))
                .map(commit -> commit.lines().filter(line -> !line.isBlank()).toList())
                .filter(lines ->
                        !lines.isEmpty() && !ROUTINE.matcher(lines.getFirst()).find())
                .map(lines -> new Task(
                        lines.getFirst(),
                        lines.stream()
                                .skip(1)
                                .filter(path -> files.contains(path)
                                        && !BOOKKEEPING.matcher(path).find())
                                .toList()))
                .filter(task -> !task.edited().isEmpty() && task.edited().size() <= 3)
                .toList();
    }

    private static String firstAndLater(List<Long> millis) {
        List<Long> later = millis.stream().skip(1).sorted().toList();
        return "first %,d ms, later median %,d ms".formatted(millis.getFirst(), later.get(later.size() / 2));
    }

    private static long time(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return millisSince(start);
    }

    private static long millisSince(long start) {
        return Duration.ofNanos(System.nanoTime() - start).toMillis();
    }
}
