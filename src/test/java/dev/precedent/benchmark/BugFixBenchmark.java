package dev.precedent.benchmark;

import dev.precedent.testing.TestRepo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/// Precedent without memory beside Aider, on QuixBugs' Python programs. The two take turns, each as a new process that
/// finds the model unloaded, with three attempts and the same tests.
///
/// It needs `OLLAMA_HOST` as a URL, `PRECEDENT_MODEL`, and the package from `jlink/build`. Arguments: a clone of
/// QuixBugs, a Python that has `aider-chat` and `pytest` and lies outside `/tmp`, and how many programs to try.
public final class BugFixBenchmark {
    private static final Path LAUNCHER =
            Path.of("target/dist/precedent/bin/precedent").toAbsolutePath();
    private static final Duration LIMIT = Duration.ofHours(1);
    private static final Shell SHELL = new Shell(Map.of(), LIMIT);
    private static final int CONTEXT = 8192;
    private static final int REPLY_TOKENS = 1024;

    private final ServedModel model = ServedModel.fromEnvironment(CONTEXT);
    private final Path scratch = Files.createTempDirectory("bug-fix-benchmark");

    private BugFixBenchmark() throws IOException {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (arguments.length != 3 || !Files.isExecutable(LAUNCHER)) {
            System.err.println("Run jlink/build, set OLLAMA_HOST and PRECEDENT_MODEL, and give QUIXBUGS PYTHON COUNT.");
            System.exit(2);
        }
        List<QuixBug> bugs =
                QuixBug.in(Path.of(arguments[0]), Path.of(arguments[1]).toAbsolutePath());
        new BugFixBenchmark()
                .measure(bugs.stream().limit(Integer.parseInt(arguments[2])).toList());
    }

    /// The totals follow every program, since all forty take hours.
    private void measure(List<QuixBug> bugs) throws IOException, InterruptedException {
        System.out.printf("The repositories and each tool's output are kept in %s%n", scratch);
        var duels = new ArrayList<Duel>();
        for (QuixBug bug : bugs) {
            var duel = new Duel(precedent(bug), aider(bug));
            duels.add(duel);
            System.out.printf("%s: Precedent %s; Aider %s%n", bug.name(), duel.precedent(), duel.aider());
            System.out.println("  " + Duel.totals(duels));
        }
    }

    private Duel.Outcome precedent(QuixBug bug) throws IOException, InterruptedException {
        var tool = new PrecedentTool(LAUNCHER, scratch.resolve("home"), LIMIT);
        TestRepo repo = tool.prepare(bug.repositoryIn(scratch.resolve(bug.name() + "-precedent")), bug.check());
        model.unload();
        return judge(bug, repo, tool.run(repo, bug.task(), List.of()));
    }

    /// Precedent runs the tests before its first attempt and Aider does not, so Aider is given their output.
    private Duel.Outcome aider(QuixBug bug) throws IOException, InterruptedException {
        TestRepo repo = bug.repositoryIn(scratch.resolve(bug.name() + "-aider"))
                .write(".aiderignore", "conftest.py\n*_testcases/\n");
        if (SHELL.passes(repo, bug.check())) {
            throw new IllegalStateException(bug.name() + " passes its tests unfixed");
        }
        String task = bug.task() + "\n\n" + Files.readString(Shell.outputOf(repo));
        var tool = new AiderTool(bug.python(), model, REPLY_TOKENS, false, LIMIT);
        model.unload();
        return judge(bug, repo, tool.run(repo, task, bug.check(), List.of(bug.program())));
    }

    /// The program is judged in a new repository, where no test can have been changed.
    private static Duel.Outcome judge(QuixBug bug, TestRepo repo, Shell.Exit exit)
            throws IOException, InterruptedException {
        TestRepo judged =
                bug.repositoryIn(Path.of(repo.root() + "-judged")).write(bug.program(), repo.read(bug.program()));
        return new Duel.Outcome(SHELL.passes(judged, bug.check()), exit.seconds());
    }
}
