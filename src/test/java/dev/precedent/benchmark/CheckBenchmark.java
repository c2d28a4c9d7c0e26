package dev.precedent.benchmark;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.precedent.model.knowledge.SharedRule;
import dev.precedent.services.install.FileTrees;
import dev.precedent.testing.TestRepo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Times `precedent check` and the hooks as whole processes, beside `--help` and beside ESLint on the same files.
///
/// Arguments: the launcher, the linters' folder, and a folder of JavaScript files, which are copied until there are
/// enough.
public final class CheckBenchmark {
    private static final int GUARDS = 500;
    private static final int FILES = 5_000;
    private static final int CHANGED = 20;
    private static final int ROUNDS = 9;
    private static final Pattern CALL = Pattern.compile("\\b([a-zA-Z]{2,})\\.([a-zA-Z]{3,})\\(");

    private final String launcher;
    private final Path home;
    private final Path input;
    private final TestRepo repo;
    private final List<String> sources = new ArrayList<>();
    private int copied;

    private CheckBenchmark(String launcher, Path scratch, Path code) throws IOException {
        this.launcher = launcher;
        home = scratch.resolve("home");
        input = Files.createFile(scratch.resolve("input"));
        repo = TestRepo.in(scratch.resolve("repo"));
        try (Stream<Path> files = Files.walk(code)) {
            for (Path file : files.filter(path -> path.toString().endsWith(".js"))
                    .sorted()
                    .toList()) {
                sources.add(Files.readString(file));
            }
        }
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("check-benchmark");
        try {
            new CheckBenchmark(Path.of(arguments[0]).toAbsolutePath().toString(), scratch, Path.of(arguments[2]))
                    .measure(new Linters(Path.of(arguments[1])));
        } finally {
            FileTrees.delete(scratch);
        }
    }

    private void measure(Linters linters) throws IOException, InterruptedException {
        var seen = new HashSet<String>();
        // The guards are for calls that the code really makes, so that few are ruled out at a glance.
        List<List<String>> calls = sources.stream()
                .flatMap(text -> CALL.matcher(text).results())
                .map(call -> List.of(call.group(1), call.group(2)))
                // Two rules that differ only in letter case are one.
                .filter(call -> seen.add(call.toString().toLowerCase(Locale.ROOT)))
                .limit(GUARDS)
                .toList();
        repo.write(
                SharedRule.FILE,
                calls.stream()
                        .map(call ->
                                "  - rule: Do not call %s.%s\n    files: '*.js'\n    guard:\n      forbid: %1$s.%2$s($$$)\n"
                                        .formatted(call.getFirst(), call.getLast()))
                        .collect(joining("", "rules:\n", "")));
        growTo(FILES);
        repo.commit("Start");
        List<String> changed =
                IntStream.range(0, CHANGED).mapToObj(at -> path(at * 97)).toList();
        changed.forEach(path -> repo.write(
                path,
                repo.read(path)
                        + "\n%s.%s(1);\n"
                                .formatted(
                                        calls.getFirst().getFirst(),
                                        calls.getFirst().getLast())));

        var banned = new ObjectMapper().createArrayNode();
        calls.forEach(call -> banned.addObject().put("object", call.getFirst()).put("property", call.getLast()));
        Path config = linters.eslintConfig("javascript", Map.of("no-restricted-properties", banned));
        var times = new LinkedHashMap<String, List<Double>>();
        for (int round = 0; round < ROUNDS; round++) {
            times.computeIfAbsent("--help", _ -> new ArrayList<>()).add(time(List.of(launcher, "--help"), 0));
            times.computeIfAbsent("check", _ -> new ArrayList<>()).add(time(List.of(launcher, "check"), 1));
            times.computeIfAbsent("ESLint", _ -> new ArrayList<>())
                    .add(time(linters.eslintCommand(config, changed), 1));
        }
        Files.delete(config);
        System.out.printf(
                "%d guards, %d changed files of %,d lines%n",
                calls.size(),
                CHANGED,
                changed.stream()
                        .mapToLong(path -> repo.read(path).lines().count())
                        .sum());
        times.forEach(
                (name, millis) -> System.out.printf("%s: median %.0f ms%n", name, new Timings(millis).percentile(50)));

        hooks(changed);

        // Only one guard in fifty keeps its name, since all of them would flag a million lines.
        repo.write(
                SharedRule.FILE,
                IntStream.range(0, calls.size())
                        .mapToObj(at -> "  - rule: Rule %d\n    guard:\n      forbid: %s.%s%s($$$)\n"
                                .formatted(
                                        at,
                                        calls.get(at).getFirst(),
                                        calls.get(at).getLast(),
                                        at % 50 == 49 ? "" : "Old"))
                        .collect(joining("", "rules:\n", "")));
        for (int files : List.of(FILES, 15_000, 50_000)) {
            growTo(files);
            System.out.printf("--all, %,d files: %.1f s%n", files, time(List.of(launcher, "check", "--all"), 1) / 1e3);
        }
    }

    /// Each turn reads one file and adds a line to it that breaks no guard.
    private void hooks(List<String> paths) throws IOException, InterruptedException {
        var times = new LinkedHashMap<String, List<Double>>();
        for (String path : paths.subList(0, ROUNDS)) {
            for (String step :
                    List.of("UserPromptSubmit", "PostToolUse Read", "PostToolUse Edit", "PostToolUse Bash", "Stop")) {
                if (step.endsWith("Edit")) {
                    repo.write(path, repo.read(path) + "retry();\n");
                }
                List<String> names = List.of(step.split(" ", -1));
                new ObjectMapper()
                        .writeValue(
                                input.toFile(),
                                Map.of(
                                        "session_id",
                                        path,
                                        "hook_event_name",
                                        names.getFirst(),
                                        "tool_name",
                                        names.getLast(),
                                        "prompt",
                                        "Retry a failed connection in " + path,
                                        "tool_input",
                                        step.endsWith("Bash") ? Map.of() : Map.of("file_path", path)));
                times.computeIfAbsent(step, _ -> new ArrayList<>())
                        .add(time(List.of(launcher, "hook", "claude-code"), 0));
            }
        }
        times.forEach((name, millis) ->
                System.out.printf("hook, %s: median %.0f ms%n", name, new Timings(millis).percentile(50)));
    }

    private void growTo(int files) {
        for (; copied < files; copied++) {
            repo.write(path(copied), sources.get(copied % sources.size()));
        }
    }

    private static String path(int number) {
        return "src/part%d/file%d.js".formatted(number / 100, number);
    }

    private double time(List<String> command, int expected) throws IOException, InterruptedException {
        var builder = new ProcessBuilder(command)
                .directory(repo.root().toFile())
                .redirectInput(input.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("PRECEDENT_HOME", home.toString());
        long start = System.nanoTime();
        int status = builder.start().waitFor();
        if (status != expected) {
            throw new IllegalStateException("%s exited with %d".formatted(command.getFirst(), status));
        }
        return Timings.since(start);
    }
}
