package dev.precedent.workspace.check;

import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.run.CheckResult;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/// Runs a check in the system's shell. The command line is built here alone, so this is where to confine it.
public final class Checks {
    /// What `timeout(1)` gives.
    private static final int TIMED_OUT = 124;

    private static final Duration GLANCE = Duration.ofMillis(200);

    /// No watch mode, prompt or colour. Python would trust bytecode cached for a file of the same size and second.
    private static final Map<String, String> UNATTENDED =
            Map.of("CI", "true", "NO_COLOR", "1", "PYTHONDONTWRITEBYTECODE", "1");

    private Checks() {}

    public static CheckResult run(String command, Path folder, Duration limit) {
        Cancelled.check();
        long start = System.nanoTime();
        var builder =
                new ProcessBuilder(shell(command)).directory(folder.toFile()).redirectErrorStream(true);
        prepare(builder.environment());
        try (var tree = ProcessTree.start(builder, folder.toString())) {
            Process shell = tree.root();
            shell.getOutputStream().close();
            var output = CheckOutput.reading(shell.getInputStream());
            boolean finished = shell.waitFor(GLANCE);
            while (!finished && since(start).compareTo(limit) < 0) {
                tree.noteDescendants();
                finished = shell.waitFor(GLANCE);
            }
            long millis = since(start).toMillis();
            tree.end();
            // Relative paths are shorter, and the same in every worktree.
            Path real = folder.toRealPath();
            String text = output.text().replace(real.toUri().toString(), "").replace(real + File.separator, "");
            return new CheckResult(command, finished ? shell.exitValue() : TIMED_OUT, text, millis, !finished);
        } catch (IOException e) {
            throw PrecedentException.unavailable("Cannot run `%s`: %s".formatted(command, e.getMessage()), e);
        } catch (InterruptedException e) {
            throw Cancelled.by(e);
        }
    }

    /// Ends whatever still runs of the checks that a dead process started in this folder.
    public static void endLeftovers(Path folder) {
        ProcessTree.endMarked(folder.toString());
    }

    static void prepare(Map<String, String> environment) {
        environment.keySet().removeIf(name -> name.startsWith("PRECEDENT_") || name.startsWith("GIT_"));
        environment.putAll(UNATTENDED);
        // Last, so that a project's own choice of Java wins.
        String path = environment.keySet().stream()
                .filter("PATH"::equalsIgnoreCase)
                .max(Comparator.reverseOrder())
                .orElse("PATH");
        environment.merge(
                path,
                Path.of(System.getProperty("java.home"), "bin").toString(),
                (own, jdk) -> own + File.pathSeparator + jdk);
    }

    private static List<String> shell(String command) {
        return File.separatorChar == '\\'
                ? List.of("cmd.exe", "/d", "/s", "/c", command)
                : List.of("/bin/sh", "-c", command);
    }

    private static Duration since(long start) {
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
