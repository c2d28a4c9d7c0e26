package dev.precedent.workspace.check;

import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.project.Confinement;
import dev.precedent.model.run.CheckResult;
import dev.precedent.model.setup.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/// Runs a check in the system's shell. It is confined where the machine and the project allow.
public final class CheckRunner {
    /// What `timeout(1)` gives.
    private static final int TIMED_OUT = 124;

    private static final Duration GLANCE = Duration.ofMillis(200);

    private CheckRunner() {}

    /// Runs a check unconfined.
    public static CheckResult run(String command, Path folder, Duration limit) {
        return runPlainly(command, folder, System.getenv(), limit);
    }

    public static boolean confines(Confinement confinement) {
        return confinement.on() && Bubblewrap.installed().obstacle().isEmpty();
    }

    /// Runs a worktree's check.
    ///
    /// @param scratch a new and empty folder, which the caller deletes afterwards
    public static CheckResult run(String command, Site site, Confinement confinement, Path scratch, Duration limit) {
        if (!confines(confinement)) {
            try {
                return runPlainly(
                        command, site.files(), EditableInstalls.redirected(System.getenv(), site, scratch), limit);
            } catch (IOException e) {
                throw cannotRun(command, e);
            }
        }
        var sandbox = new Sandbox(site, confinement, scratch, System.getenv());
        return run(command, sandbox, new Mounts(Bubblewrap.installed()::canOverlay), limit);
    }

    private static CheckResult runPlainly(String command, Path folder, Map<String, String> own, Duration limit) {
        return run(command, shell(command), OwnJava.lentTo(command, Variables.unconfined(own)), folder, limit);
    }

    static CheckResult run(String command, Sandbox sandbox, Mounts mounts, Duration limit) {
        List<String> line;
        try {
            line = Bubblewrap.installed().command(sandbox.prepare(mounts), shell(command));
        } catch (IOException e) {
            throw cannotRun(command, e);
        }
        Map<String, String> variables = OwnJava.lentTo(command, sandbox.variables());
        CheckResult result = run(command, line, variables, sandbox.site().files(), limit);
        var withheld = new HashSet<>(Variables.unconfined(sandbox.own()).keySet());
        withheld.removeAll(variables.keySet());
        return result.passed()
                ? result
                : Hints.of(result.output(), sandbox.confinement(), withheld)
                        .map(result::withHint)
                        .orElse(result);
    }

    private static CheckResult run(
            String command, List<String> line, Map<String, String> variables, Path folder, Duration limit) {
        Cancelled.check();
        long start = System.nanoTime();
        var builder = new ProcessBuilder(line).directory(folder.toFile()).redirectErrorStream(true);
        // A value that is left alone keeps its bytes, even those that this locale cannot spell.
        builder.environment().entrySet().removeIf(own -> !own.getValue().equals(variables.get(own.getKey())));
        variables.forEach(builder.environment()::putIfAbsent);
        try (var tree = ProcessTree.start(builder, folder.toString())) {
            Process shell = tree.root();
            shell.getOutputStream().close();
            var output = BoundedOutput.reading(shell.getInputStream());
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
            // A check must not be able to speak as Precedent.
            text = text.replace(CheckResult.HINT, "precedent: ");
            return new CheckResult(command, finished ? shell.exitValue() : TIMED_OUT, text, millis, !finished);
        } catch (IOException e) {
            throw cannotRun(command, e);
        } catch (InterruptedException e) {
            throw Cancelled.by(e);
        }
    }

    /// Ends whatever still runs of the checks that a dead process started in this folder.
    public static void endLeftovers(Path folder) {
        ProcessTree.endMarked(folder.toString());
    }

    private static PrecedentException cannotRun(String command, IOException cause) {
        Cancelled.check();
        return PrecedentException.unavailable("Cannot run `%s`: %s".formatted(command, cause.getMessage()), cause);
    }

    private static List<String> shell(String command) {
        return Platform.current().shell(command, System.getenv());
    }

    private static Duration since(long start) {
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
