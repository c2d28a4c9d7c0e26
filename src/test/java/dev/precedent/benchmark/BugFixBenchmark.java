package dev.precedent.benchmark;

import dev.precedent.model.eval.Estimate;
import dev.precedent.testing.TestRepo;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/// Precedent without memory beside Aider, on QuixBugs' Python programs. The two take turns, each as a new process that
/// finds the model unloaded, with three attempts and the same tests.
///
/// It needs `OLLAMA_HOST` as a URL, `PRECEDENT_MODEL`, and the package from `jlink/build`. Arguments: a clone of
/// QuixBugs, a Python that has `aider-chat` and `pytest` and lies outside `/tmp`, and how many programs to try.
public final class BugFixBenchmark {
    private static final Path LAUNCHER =
            Path.of("target/dist/precedent/bin/precedent").toAbsolutePath();

    /// Aider has no option for its number of attempts.
    private static final String AIDER =
            "from aider.coders import Coder; from aider.main import main; Coder.max_reflections = 2; main()";

    private record Outcome(boolean solved, double seconds) {
        @Override
        public String toString() {
            return "%s, %.0f s".formatted(solved ? "solved" : "not solved", seconds);
        }
    }

    private record Pair(Outcome precedent, Outcome aider) {}

    private final String ollama;
    private final String model;
    private final Path scratch = Files.createTempDirectory("bug-fix-benchmark");

    private BugFixBenchmark(String ollama, String model) throws IOException {
        this.ollama = ollama;
        this.model = model;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String ollama = System.getenv("OLLAMA_HOST");
        String model = System.getenv("PRECEDENT_MODEL");
        if (arguments.length != 3 || ollama == null || model == null || !Files.isExecutable(LAUNCHER)) {
            System.err.println("Run jlink/build, set OLLAMA_HOST and PRECEDENT_MODEL, and give QUIXBUGS PYTHON COUNT.");
            System.exit(2);
        }
        List<QuixBug> bugs =
                QuixBug.in(Path.of(arguments[0]), Path.of(arguments[1]).toAbsolutePath());
        new BugFixBenchmark(ollama, model)
                .measure(bugs.stream().limit(Integer.parseInt(arguments[2])).toList());
    }

    /// The totals follow every program, since all forty take hours.
    private void measure(List<QuixBug> bugs) throws IOException, InterruptedException {
        System.out.printf("The repositories and each tool's output are kept in %s%n", scratch);
        var pairs = new ArrayList<Pair>();
        for (QuixBug bug : bugs) {
            var pair = new Pair(precedent(bug), aider(bug));
            pairs.add(pair);
            System.out.printf("%s: Precedent %s; Aider %s%n", bug.name(), pair.precedent(), pair.aider());
            printTotals(pairs);
        }
    }

    private Outcome precedent(QuixBug bug) throws IOException, InterruptedException {
        TestRepo repo = bug.repositoryIn(scratch.resolve(bug.name() + "-precedent"))
                .write("precedent.yaml", "checks: ['%s']\n".formatted(bug.check()))
                .commit("Name the check");
        if (execute(repo, LAUNCHER.toString(), "trust") != 0) {
            throw new IllegalStateException("`precedent trust` failed: see " + outputOf(repo));
        }
        return attempt(bug, repo, LAUNCHER.toString(), "run", "--no-memory", "--apply", bug.task());
    }

    /// Precedent runs the tests before its first attempt and Aider does not, so Aider is given their output.
    /// It is also spared the model calls that summarise its history.
    private Outcome aider(QuixBug bug) throws IOException, InterruptedException {
        String name = "ollama_chat/" + model;
        TestRepo repo = bug.repositoryIn(scratch.resolve(bug.name() + "-aider"))
                .write(".aider.model.settings.yml", aiderSettings(name))
                .write(".aider.model.metadata.json", aiderMetadata(name))
                .write(".aiderignore", "conftest.py\n*_testcases/\n");
        if (passes(bug, repo)) {
            throw new IllegalStateException(bug.name() + " passes its tests unfixed");
        }
        return attempt(
                bug,
                repo,
                bug.python().toString(),
                "-c",
                AIDER,
                "--model=" + name,
                "--message=%s\n\n%s".formatted(bug.task(), Files.readString(outputOf(repo))),
                "--test-cmd=" + bug.check(),
                "--max-chat-history-tokens=8192",
                "--auto-test",
                "--yes-always",
                "--no-auto-commits",
                "--no-gitignore",
                "--no-pretty",
                "--no-analytics",
                "--no-check-update",
                "--no-show-release-notes",
                "--no-show-model-warnings",
                "--no-detect-urls",
                "--no-suggest-shell-commands",
                bug.program());
    }

    /// With Precedent's context, and a limit that ends a reply that loops.
    private static String aiderSettings(String name) {
        return """
            - name: %s
              edit_format: whole
              extra_params: {num_ctx: 8192, max_tokens: 1024}
            """.formatted(name);
    }

    /// Without this, Aider goes online for it.
    private static String aiderMetadata(String name) {
        return """
            {"%s": {"max_input_tokens": 8192, "max_output_tokens": 1024, "litellm_provider": "ollama_chat", "mode": "chat"}}
            """.formatted(name);
    }

    /// The program is judged in a new repository, where no test can have been changed.
    private Outcome attempt(QuixBug bug, TestRepo repo, String... command) throws IOException, InterruptedException {
        unloadModel();
        Stopwatch watch = Stopwatch.start();
        execute(repo, command);
        double seconds = watch.millis() / 1000.0;
        TestRepo judged = bug.repositoryIn(Path.of(repo.root() + "-judged"));
        return new Outcome(passes(bug, judged.write(bug.program(), repo.read(bug.program()))), seconds);
    }

    private boolean passes(QuixBug bug, TestRepo repo) throws IOException, InterruptedException {
        return execute(repo, "/bin/sh", "-c", bug.check()) == 0;
    }

    private void unloadModel() throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(ollama).resolve("/api/generate"))
                .POST(HttpRequest.BodyPublishers.ofString("{\"model\": \"%s\", \"keep_alive\": 0}".formatted(model)))
                .build();
        try (HttpClient client = HttpClient.newHttpClient()) {
            HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
            if (response.statusCode() != 200) {
                throw new IllegalStateException("Ollama did not unload the model: " + response.body());
            }
        }
    }

    private int execute(TestRepo repo, String... command) throws IOException, InterruptedException {
        var builder = new ProcessBuilder(command)
                .directory(repo.root().toFile())
                .redirectErrorStream(true)
                .redirectOutput(outputOf(repo).toFile());
        builder.environment()
                .putAll(Map.of(
                        "PRECEDENT_HOME",
                        scratch.resolve("home").toString(),
                        "OLLAMA_API_BASE",
                        ollama,
                        "LITELLM_LOCAL_MODEL_COST_MAP",
                        "True"));
        Process process = builder.start();
        process.getOutputStream().close();
        return process.waitFor();
    }

    private static Path outputOf(TestRepo repo) {
        return Path.of(repo.root() + ".txt");
    }

    private static void printTotals(List<Pair> pairs) {
        int both =
                count(pairs, pair -> pair.precedent().solved() && pair.aider().solved());
        int ours = count(pairs, pair -> pair.precedent().solved());
        int theirs = count(pairs, pair -> pair.aider().solved());
        Estimate gain = Estimate.pairedRates(both, ours - both, theirs - both, pairs.size() - ours - theirs + both);
        System.out.printf(
                "  Of %d, Precedent solved %d and Aider %d: %+.0f points [%+.0f, %+.0f]. Mean seconds: %s and %s%n",
                pairs.size(),
                ours,
                theirs,
                100 * gain.value(),
                100 * gain.low(),
                100 * gain.high(),
                meanSeconds(pairs.stream().map(Pair::precedent).toList()),
                meanSeconds(pairs.stream().map(Pair::aider).toList()));
    }

    private static int count(List<Pair> pairs, Predicate<Pair> counted) {
        return (int) pairs.stream().filter(counted).count();
    }

    private static String meanSeconds(List<Outcome> outcomes) {
        Estimate mean =
                Estimate.mean(outcomes.stream().mapToDouble(Outcome::seconds).toArray());
        return "%.0f [%.0f, %.0f]".formatted(mean.value(), mean.low(), mean.high());
    }
}
