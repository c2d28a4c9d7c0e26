package dev.precedent.formats.project;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.precedent.model.Glob;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Picks the scripts of a `package.json` that can serve as checks: they end by themselves and rewrite nothing.
final class PackageScripts {
    /// One of each kind is taken, the first that is fit. The quick kinds come first.
    private static final List<List<String>> KINDS = List.of(
            List.of("lint:check", "lint:ci", "lint"),
            List.of("typecheck", "type-check", "check-types", "check:types", "test:types", "tsc"),
            List.of("test", "test:unit", "test:ci", "test:run"));

    private static final Pattern UNFIT = Pattern.compile(
            "no test specified|--watch(All)?(?![\\w=-]| false)|--watch(All)?=true|(tsc|mocha|vitest)\\b[^&|;]* (-w|watch)\\b|nodemon"
                    + "|--(fix|write)(?![\\w-])|cypress (open|run)|playwright test|^\\s*(echo [^&|;]*|true|exit 0)?\\s*$");

    /// Test runners that watch unless told not to, and how to tell them.
    private static final Map<Pattern, String> RUN_ONCE = Map.of(
            Pattern.compile("\\bvitest\\b(?!.*\\brun\\b)[^&|;]*$"), "--run",
            Pattern.compile("\\b(react-scripts|craco|react-app-rewired) test(?!.*--watchAll)[^&|;]*$"),
                    "--watchAll=false",
            Pattern.compile("\\bng test(?!.*-watch)[^&|;]*$"), "--watch=false",
            Pattern.compile("\\bkarma start(?!.*--single-run)[^&|;]*$"), "--single-run");

    private static final Pattern CALL = Pattern.compile(
            "\\b(?:npm|pnpm|yarn)(?: run)? [\"']?([\\w:.-]+|/\\S+/)|\\b(?:run-[sp]|npm-run-all) ([^&|;]+)");

    private final JsonNode manifest;

    PackageScripts(String json) {
        this.manifest = parse(json);
    }

    /// @param hasLockFile whether the repository has a lock file of this name, which shows the package manager
    List<String> checks(Predicate<String> hasLockFile) {
        String declared = manifest.path("packageManager").asText();
        String manager = declared.matches("(npm|pnpm|yarn)@.*")
                ? declared.substring(0, declared.indexOf('@'))
                : hasLockFile.test("pnpm-lock.yaml") ? "pnpm" : hasLockFile.test("yarn.lock") ? "yarn" : "npm";
        List<String> chosen = KINDS.stream().flatMap(this::firstFit).toList();
        return (chosen.isEmpty() ? firstFit(List.of("check", "build")) : chosen.stream())
                .map(name -> command(manager, name))
                .toList();
    }

    private Stream<String> firstFit(List<String> names) {
        return names.stream().filter(name -> isFit(name, new HashSet<>())).limit(1);
    }

    /// A script is unfit if one that it calls is.
    private boolean isFit(String name, Set<String> seen) {
        if (!seen.add(name)) {
            return true;
        }
        return !UNFIT.matcher(script(name)).find()
                && CALL.matcher(script(name))
                        .results()
                        .flatMap(call -> Stream.of(
                                requireNonNullElse(call.group(1), call.group(2)).split("[\\s\"']+")))
                        .flatMap(this::scriptsMatching)
                        .allMatch(called -> isFit(called, seen));
    }

    /// Scripts are called by name or by glob, and in pnpm by a regular expression, of which the fixed start will do.
    private Stream<String> scriptsMatching(String called) {
        String pattern = called.replaceFirst("^/\\^?([\\w:-]*).*", "$1*");
        return manifest.path("scripts").propertyStream().map(Map.Entry::getKey).filter(new Glob(pattern)::matches);
    }

    private String command(String manager, String name) {
        String flag = RUN_ONCE.entrySet().stream()
                .filter(runner -> runner.getKey().matcher(script(name)).find())
                .map(runner -> (manager.equals("npm") ? " -- " : " ") + runner.getValue())
                .collect(joining());
        return manager + (name.equals("test") ? " " : " run ") + name + flag;
    }

    private String script(String name) {
        return manifest.path("scripts").path(name).asText();
    }

    private static JsonNode parse(String json) {
        try {
            return new ObjectMapper().readTree(json);
        } catch (JsonProcessingException _) {
            // Its package manager could run nothing from it either.
            return MissingNode.getInstance();
        }
    }
}
