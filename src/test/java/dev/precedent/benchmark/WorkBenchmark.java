package dev.precedent.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.benchmark.WorkResult.Tool;
import dev.precedent.services.install.FileTrees;
import dev.precedent.testing.TestRepo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/// Precedent without memory beside Aider, on 30 model-written tasks that span files. The two take turns, each as a new
/// process that finds the model loaded, with the same words, check and time limit.
///
/// It needs `OLLAMA_HOST` as a URL and `PRECEDENT_MODEL`. A second run with the same folder goes on from the first.
@Command(name = "WorkBenchmark")
public final class WorkBenchmark implements Callable<Integer> {
    private static final Path SUITE = Path.of("src/test/resources/work");

    @Parameters(paramLabel = "RESULTS", description = "A folder, or `validate` to try the suite's own solutions.")
    Path folder = Path.of("");

    @Option(names = "--tools", split = ",", description = "precedent, aider, or both.")
    List<Tool> tools = List.of(Tool.values());

    @Option(names = "--only", split = ",", description = "held-out, tuning, or the ids of tasks.")
    List<String> only = WorkCase.PARTS;

    @Option(names = "--implementer", description = "Passed to `precedent run`. Give each its own folder.")
    String implementer = "";

    @Option(names = "--launcher")
    Path launcher = Path.of("precedent");

    @Option(names = "--python", description = "One that has aider-chat.")
    Path python = Path.of("");

    @Option(names = "--aider-sees-all", description = "Start Aider with every file in its chat.")
    boolean aiderSeesAll;

    @Option(names = "--seconds", description = "The limit of each turn.")
    int seconds = 240;

    @Option(names = "--context", description = "The tokens of context that Precedent asks for, and so Aider.")
    int context = 8192;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new WorkBenchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<WorkCase> suite = WorkCase.in(SUITE);
        List<WorkCase> chosen = suite.stream()
                .filter(work ->
                        only.contains(work.part()) || only.contains(work.task().id()))
                .toList();
        if (chosen.isEmpty()) {
            throw new IllegalArgumentException("No part or task is named " + only);
        }
        if (folder.toString().equals("validate")) {
            return WorkValidation.holds(chosen) ? 0 : 1;
        }
        if (tools.contains(Tool.AIDER) && !Files.isRegularFile(python)) {
            throw new IllegalArgumentException("Give --python, or --tools precedent.");
        }
        folder = Files.createDirectories(folder).toRealPath();
        var results = new ResultFile<>(folder.resolve("results.jsonl"), WorkResult.class);
        for (WorkCase work : chosen) {
            for (Tool tool : tools) {
                if (WorkResult.of(work, tool, results.read()).findAny().isEmpty()) {
                    WorkResult result = turn(work, tool);
                    results.add(result);
                    System.out.printf(
                            "%s, %s: %s; %s; %s%n",
                            result.task(), tool, result.outcome(), result.status(), result.fault());
                }
            }
        }
        printTotals(suite, results.read());
        return 0;
    }

    private WorkResult turn(WorkCase work, Tool tool) throws IOException, InterruptedException {
        Path place = folder.resolve(work.task().id()).resolve(tool.name().toLowerCase(Locale.ROOT));
        FileTrees.delete(place);
        TestRepo repo = work.project().repositoryIn(place.resolve("repo"));
        Shell.Exit exit = tool == Tool.PRECEDENT ? precedent(work, repo) : aider(work, repo);
        String status = exit.timedOut() ? "timed out" : "ended";
        if (tool == Tool.PRECEDENT && !exit.timedOut()) {
            JsonNode run = PrecedentTool.lastRun(repo);
            if (!run.has("status")) {
                throw new IllegalStateException("Precedent began no run: see " + place);
            }
            PrecedentTool.applyAnyway(repo, run);
            status = run.path("status").asText();
        }
        String fault = work.fault(WorkCase.filesOf(repo), place).orElse("");
        return new WorkResult(work.task().id(), tool, fault, exit.seconds(), status);
    }

    private Shell.Exit precedent(WorkCase work, TestRepo repo) throws IOException, InterruptedException {
        var tool = new PrecedentTool(launcher.toAbsolutePath(), folder.resolve("home"), Duration.ofSeconds(seconds));
        tool.prepare(repo, work.project().check());
        ServedModel.fromEnvironment(context).loadAfresh();
        return tool.run(
                repo, work.task().text(), implementer.isEmpty() ? List.of() : List.of("--implementer", implementer));
    }

    /// One reply must hold every file that Aider changes, so it may take half of the context.
    private Shell.Exit aider(WorkCase work, TestRepo repo) throws IOException, InterruptedException {
        ServedModel model = ServedModel.fromEnvironment(context);
        List<String> files = aiderSeesAll ? List.copyOf(work.project().files().keySet()) : List.of();
        model.loadAfresh();
        return new AiderTool(python.toAbsolutePath(), model, context / 2, true, Duration.ofSeconds(seconds))
                .run(repo, work.task().text(), work.project().check(), files);
    }

    /// Aider's edits cannot remove a file, so the tasks that do not need that are also totalled alone.
    private static void printTotals(List<WorkCase> suite, List<WorkResult> results) {
        for (String part : WorkCase.PARTS) {
            WorkResult.printTotals(
                    part,
                    suite.stream().filter(work -> work.part().equals(part)).toList(),
                    results);
        }
        WorkResult.printTotals("all", suite, results);
        WorkResult.printTotals(
                "all that remove no file",
                suite.stream()
                        .filter(work -> work.task().solution().gone().isEmpty())
                        .toList(),
                results);
    }
}
