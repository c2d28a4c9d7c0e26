package dev.precedent.engine.agent;

import dev.precedent.engine.port.CodeBase;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.DiffLine;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.model.project.TestFiles;
import dev.precedent.model.run.CheckResult;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// The files that make up some checks, as opposed to the code that they try.
///
/// @param scripts what the commands run, as they spell it
public record CheckFiles(List<String> scripts) {
    private static final Pattern INTERPRETER =
            Pattern.compile("(.*/)?((ba|da|z)?sh|python[\\d.]*|node|deno|bun|tsx|java|ruby|perl|php|lua|pwsh|go)");

    /// After these, a file is only looked at, or given to a module.
    private static final Set<String> RUNS_NO_SCRIPT = Set.of("--check", "-n", "-l", "-m", "-c", "vet", "build", "-jar");

    /// A check may simply run the program.
    private static final Pattern ENTRY_POINT = Pattern.compile("(?i)(.*/)?(main|app|index|server|cli)\\.\\w+");

    private static final Pattern TAKES_A_VALUE = Pattern.compile("-cp|-classpath|--class-path|-[a-z]*o");
    private static final Pattern BUILD_FILE = Pattern.compile(
            "(.*/)?(package\\.json|pom\\.xml|Makefile|build\\.gradle(\\.kts)?|pyproject\\.toml|pytest\\.ini|tox\\.ini|Cargo\\.toml"
                    + "|(composer|deno)\\.json|Rakefile|CMakeLists\\.txt"
                    + "|(jest|vitest|eslint|stylelint)\\.config\\.\\w+|\\.(eslint|stylelint)rc.*)");

    /// What tools read their settings from, by convention.
    private static final Pattern TOOL_SETTINGS = Pattern.compile(
            "(?i)(.*/)?(\\.[^/]+|[^/]+\\.(conf(ig)?\\.\\w+|cfg|ini|snap|ambr|mk)|[tj]sconfig[^/]*\\.json|(gnu)?makefile|justfile|noxfile\\.py|ruff\\.toml|biome\\.jsonc?)");

    /// Some languages keep their tests in the files that they try.
    private static final Pattern ASSERTION = Pattern.compile("(?<![\\w.])(assert\\w*|expect\\()|^\\s*>>> ");

    /// These run the rest of their line.
    private static final Pattern WRAPPER = Pattern.compile(
            "timeout|time|nice|exec|env|cross-env|xvfb-run|source|\\.|uv|poetry|pipenv|run|-.*|\\d+\\w?|.*=.*");

    static CheckFiles of(List<String> commands) {
        return new CheckFiles(commands.stream()
                .flatMap(command -> Stream.of(command.split("[;&|()\\n]+")))
                .flatMap(step -> scriptsOf(List.of(
                        step.replaceAll("['\"]|\\b(ba)?sh -c ", "").strip().split("\\s+", -1))))
                .map(script -> script.replaceFirst("^(\\.|\\$\\{?\\w+}?)?/", ""))
                .filter(ENTRY_POINT.asMatchPredicate().negate())
                .toList());
    }

    static CheckFiles ofResults(List<CheckResult> results) {
        return of(results.stream().map(CheckResult::command).toList());
    }

    /// Those of the commands, and those that they reach through package scripts, recipes and shell scripts.
    public static CheckFiles reachedBy(List<String> commands, CodeBase code) {
        return of(new CalledCommands(code).from(commands));
    }

    boolean include(String path) {
        return TestFiles.include(path) || runsAsScript(path) || configuredBy(path);
    }

    /// The paths at which a change could have made the checks easier to pass. A new test cannot, unless it sets up
    /// the others.
    public List<String> alteredBy(Diff change) {
        return change.files().stream()
                .flatMap(file -> file.paths().stream()
                        .filter(path -> TOOL_SETTINGS.matcher(path).matches()
                                || (file.created()
                                        ? runsAsScript(path) || configuredBy(path) || path.endsWith("conftest.py")
                                        : include(path) || losesAssertion(file))))
                .toList();
    }

    private static boolean losesAssertion(FileDiff file) {
        return file.hunks().stream()
                .flatMap(hunk -> hunk.lines().stream())
                .anyMatch(line -> line.kind() == DiffLine.Kind.REMOVED
                        && ASSERTION.matcher(line.text()).find());
    }

    /// By its end, since a command may change folder first, and names a Java class without its source folder.
    boolean runsAsScript(String path) {
        return scripts.stream()
                .anyMatch(script -> path.equals(script) || (script.contains(".") && path.endsWith("/" + script)));
    }

    boolean configuredBy(String path) {
        return path.equals(ProjectConfig.FILE_NAME)
                || (!scripts.isEmpty() && BUILD_FILE.matcher(path).matches());
    }

    /// The program itself, and what it is given to run if it is an interpreter.
    private static Stream<String> scriptsOf(List<String> words) {
        Stream<String> program =
                words.stream().dropWhile(WRAPPER.asMatchPredicate()).limit(1);
        List<String> call = words.stream()
                .dropWhile(INTERPRETER.asMatchPredicate().negate())
                .toList();
        for (int i = 1; i < call.size() && !RUNS_NO_SCRIPT.contains(call.get(i)); i++) {
            String word = call.get(i);
            if (!word.startsWith("-")
                    && !word.equals("run")
                    && !TAKES_A_VALUE.matcher(call.get(i - 1)).matches()) {
                boolean mainClass = call.getFirst().endsWith("java") && !word.endsWith(".java");
                return Stream.concat(program, Stream.of(mainClass ? word.replace('.', '/') + ".java" : word));
            }
        }
        return program;
    }
}
