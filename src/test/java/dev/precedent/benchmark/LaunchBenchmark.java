package dev.precedent.benchmark;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.precedent.app.DatabaseWiring;
import dev.precedent.app.ModelWiring;
import dev.precedent.app.PrecedentApp;
import dev.precedent.model.Progress;
import dev.precedent.search.RememberingEmbedder;
import dev.precedent.services.Folders;
import dev.precedent.services.install.FileTrees;
import dev.precedent.services.mongod.Mongod;
import dev.precedent.testing.ScriptedOllama;
import dev.precedent.testing.TestMongo;
import dev.precedent.testing.TestSearch;
import dev.precedent.ui.base.Preferences;
import dev.precedent.ui.shell.Milestone;
import dev.precedent.ui.shell.Shell;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// What a person or an editor waits for after starting a package, on a project with 10,000 decisions. Each launch is a
/// new process that finds `mongod` stopped, unless its row says otherwise.
///
/// It needs a display, for which Xvfb will do. Argument: the launcher (`target/dist/precedent/bin/precedent`).
public final class LaunchBenchmark {
    private static final int DECISIONS = 10_000;
    private static final int ROUNDS = 5;
    private static final long PATIENCE_MILLIS = 120_000;
    private static final Duration GLANCE = Duration.ofMillis(10);
    private static final String INITIALIZE = """
            {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},\
            "clientInfo":{"name":"benchmark","version":"1"}}}
            """;

    private static final String BRIEF = """
            {"jsonrpc":"2.0","method":"notifications/initialized"}
            {"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"brief",\
            "arguments":{"task":"Give the button rounded corners"}}}
            """;

    private final Path launcher;
    private final Map<String, String> env = new HashMap<>(System.getenv());
    private final Folders folders;
    private final Path project;
    private final Map<String, List<Long>> rows = new LinkedHashMap<>();

    private LaunchBenchmark(Path launcher, Path home, String ollama) throws IOException {
        this.launcher = launcher;
        env.keySet().removeIf(name -> name.startsWith("PRECEDENT_"));
        env.putAll(Map.of("PRECEDENT_HOME", home.toString(), "PRECEDENT_PORT", "0", "OLLAMA_HOST", ollama));
        folders = Folders.from(env);
        project = stock();
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path launcher = Path.of(arguments.length == 0 ? "target/dist/precedent/bin/precedent" : arguments[0]);
        if (!Files.isExecutable(launcher) || System.getenv("DISPLAY") == null) {
            System.err.printf("This needs a display, such as xvfb-run's, and %s, from jlink/build.%n", launcher);
            System.exit(2);
        }
        Path home = Files.createTempDirectory("launch-benchmark");
        try (var ollama = new ScriptedOllama()) {
            new LaunchBenchmark(launcher.toAbsolutePath(), home, ollama.host()).measure();
        } finally {
            FileTrees.delete(home);
        }
    }

    /// Makes the sample project as on any day but the first. Embedding each phrase once gives the same vectors sooner.
    private Path stock() throws IOException {
        Path file = folders.home().resolve("decisions.jsonl");
        new ObjectMapper()
                .writer()
                .withRootValueSeparator("\n")
                .writeValues(file.toFile())
                .writeAll(IntStream.range(0, DECISIONS).mapToObj(Shop::decision).toList())
                .close();
        Preferences preferences = Preferences.in(folders.home());
        preferences.put(Shell.SET_UP, true);
        preferences.save();
        try (var app = new PrecedentApp(
                folders,
                new DatabaseWiring(folders, env),
                new ModelWiring(folders, env),
                new RememberingEmbedder(TestSearch.EMBEDDER))) {
            Path demo = app.createDemo();
            int imported = app.open(demo, Progress.SILENT)
                    .transfers()
                    .importFrom(List.of(file), Progress.SILENT)
                    .imported();
            require(imported == DECISIONS, "The import");
            return demo;
        }
    }

    private void measure() throws IOException, InterruptedException {
        for (int round = 0; round < ROUNDS; round++) {
            help();
            window();
            requireStoppedDatabase();
            recall("`recall`");
            mcp();
            requireStoppedDatabase();
        }
        try (Mongod _ = TestMongo.join(folders.home())) {
            for (int round = 0; round < ROUNDS; round++) {
                recall("`recall` with `mongod` running");
            }
        }
        System.out.printf("| Milliseconds, of %d launches | Least | Median | Most |%n|---|--:|--:|--:|%n", ROUNDS);
        rows.forEach((label, times) -> {
            times.sort(null);
            System.out.printf(
                    "| %s | %,d | %,d | %,d |%n", label, times.getFirst(), times.get(ROUNDS / 2), times.getLast());
        });
    }

    private void help() throws IOException, InterruptedException {
        Stopwatch watch = Stopwatch.start();
        finish(start("--help"));
        note("`--help`", watch);
    }

    private void window() throws IOException, InterruptedException {
        Files.deleteIfExists(folders.log());
        Stopwatch watch = Stopwatch.start();
        Process window = start();
        try {
            await(Milestone.WINDOW, window, watch);
            note("The window, on show", watch);
            await(Milestone.PROJECT, window, watch);
            note("The window, usable with every decision", watch);
        } finally {
            window.destroy();
            window.waitFor();
        }
    }

    private void await(Milestone milestone, Process window, Stopwatch watch) throws IOException, InterruptedException {
        while (!milestone.isIn(folders.log())) {
            require(!window.waitFor(GLANCE) && watch.millis() < PATIENCE_MILLIS, "The window");
        }
    }

    private void recall(String label) throws IOException, InterruptedException {
        Stopwatch watch = Stopwatch.start();
        Process recall = start("recall", "--json", Shop.decision(0).question());
        require(recall.inputReader().lines().anyMatch(line -> line.contains("decisionId")), label);
        note(label + ", to its answer", watch);
        finish(recall);
        note(label + ", to its exit", watch);
    }

    private void mcp() throws IOException, InterruptedException {
        Stopwatch watch = Stopwatch.start();
        Process server = start("mcp");
        try (Writer input = server.outputWriter()) {
            input.write(INITIALIZE);
            input.flush();
            require(String.valueOf(server.inputReader().readLine()).contains("serverInfo"), "`initialize`");
            note("`mcp`, to the answer to `initialize`", watch);
            input.write(BRIEF);
            input.flush();
            require(String.valueOf(server.inputReader().readLine()).contains("precedents"), "`brief`");
            note("`mcp`, to the answer to its first `brief`", watch);
        }
        finish(server);
    }

    private Process start(String... arguments) throws IOException {
        var command = new ProcessBuilder(Stream.concat(Stream.of(launcher.toString()), Stream.of(arguments))
                        .toList())
                .directory(project.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        command.environment().clear();
        command.environment().putAll(env);
        return command.start();
    }

    private static void finish(Process process) throws IOException, InterruptedException {
        process.inputReader().transferTo(Writer.nullWriter());
        require(process.waitFor() == 0, "A command");
    }

    private void requireStoppedDatabase() {
        require(Mongod.runningPort(folders).isEmpty(), "Stopping `mongod`");
    }

    private void note(String label, Stopwatch watch) {
        rows.computeIfAbsent(label, _ -> new ArrayList<>()).add(watch.millis());
    }

    private static void require(boolean worked, String what) {
        if (!worked) {
            throw new IllegalStateException(what + " failed");
        }
    }
}
