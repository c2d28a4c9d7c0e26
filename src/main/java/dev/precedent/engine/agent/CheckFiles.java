package dev.precedent.engine.agent;

import dev.precedent.model.diff.Diff;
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

    private static final Set<String> CLASS_PATH = Set.of("-cp", "-classpath", "--class-path");
    private static final Pattern BUILD_FILE = Pattern.compile(
            "(.*/)?(package\\.json|pom\\.xml|Makefile|build\\.gradle(\\.kts)?|pyproject\\.toml|pytest\\.ini|tox\\.ini|Cargo\\.toml"
                    + "|(jest|vitest|eslint|stylelint)\\.config\\.\\w+|\\.(eslint|stylelint)rc.*)");

    static CheckFiles of(List<String> commands) {
        return new CheckFiles(commands.stream()
                .flatMap(command -> Stream.of(command.split("[;&|()\\n]+")))
                .flatMap(step ->
                        scriptsOf(List.of(step.replaceAll("['\"]", "").strip().split("\\s+", -1))))
                .map(script -> script.replaceFirst("^\\./", ""))
                .filter(ENTRY_POINT.asMatchPredicate().negate())
                .toList());
    }

    public static CheckFiles ofResults(List<CheckResult> results) {
        return of(results.stream().map(CheckResult::command).toList());
    }

    boolean include(String path) {
        return TestFiles.include(path) || runsAsScript(path) || configuredBy(path);
    }

    /// The paths at which a change could have made the checks easier to pass. A new test cannot, unless it sets up
    /// the others.
    public List<String> alteredBy(Diff change) {
        return change.files().stream()
                .flatMap(file -> file.paths().stream()
                        .filter(path -> file.created()
                                ? runsAsScript(path) || configuredBy(path) || path.endsWith("conftest.py")
                                : include(path)))
                .toList();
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
                words.stream().filter(word -> !word.contains("=")).limit(1);
        List<String> call = words.stream()
                .dropWhile(INTERPRETER.asMatchPredicate().negate())
                .toList();
        for (int i = 1; i < call.size() && !RUNS_NO_SCRIPT.contains(call.get(i)); i++) {
            String word = call.get(i);
            if (!word.startsWith("-") && !word.equals("run") && !CLASS_PATH.contains(call.get(i - 1))) {
                boolean mainClass = call.getFirst().endsWith("java") && !word.endsWith(".java");
                return Stream.concat(program, Stream.of(mainClass ? word.replace('.', '/') + ".java" : word));
            }
        }
        return program;
    }
}
