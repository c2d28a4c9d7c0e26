package dev.precedent.benchmark;

import dev.precedent.testing.TestRepo;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/// Runs programs in a scratch repository, and keeps their output beside it.
///
/// @param variables added to the environment
/// @param limit after which a program is stopped
record Shell(Map<String, String> variables, Duration limit) {
    private static final Duration TO_TIDY_UP = Duration.ofSeconds(10);

    /// How a program ended. One that was stopped took as long as the limit.
    record Exit(int code, double seconds, boolean timedOut) {}

    static Path outputOf(TestRepo repo) {
        return Path.of(repo.root() + ".txt");
    }

    boolean passes(TestRepo repo, String command) throws IOException, InterruptedException {
        return run(repo, List.of("/bin/sh", "-c", command)).code() == 0;
    }

    Exit run(TestRepo repo, List<String> command) throws IOException, InterruptedException {
        return run(
                repo,
                new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .redirectOutput(outputOf(repo).toFile()));
    }

    /// Keeps standard output apart, in `answer`.
    Exit run(TestRepo repo, List<String> command, Path answer) throws IOException, InterruptedException {
        return run(
                repo,
                new ProcessBuilder(command)
                        .redirectError(outputOf(repo).toFile())
                        .redirectOutput(answer.toFile()));
    }

    private Exit run(TestRepo repo, ProcessBuilder builder) throws IOException, InterruptedException {
        builder.directory(repo.root().toFile()).environment().putAll(variables);
        Stopwatch watch = Stopwatch.start();
        Process process = builder.start();
        process.getOutputStream().close();
        boolean ended = process.waitFor(limit);
        double seconds = watch.millis() / 1000.0;
        if (!ended) {
            stop(process);
        }
        return new Exit(process.waitFor(), seconds, !ended);
    }

    /// Whatever it started goes too, or that would slow the next turn.
    private static void stop(Process process) throws InterruptedException {
        List<ProcessHandle> started = process.descendants().toList();
        process.destroy();
        process.waitFor(TO_TIDY_UP);
        process.destroyForcibly();
        started.forEach(ProcessHandle::destroyForcibly);
    }
}
