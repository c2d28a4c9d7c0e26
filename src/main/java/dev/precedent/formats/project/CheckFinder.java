package dev.precedent.formats.project;

import dev.precedent.formats.RepositoryFiles;
import dev.precedent.model.setup.Platform;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Works out a repository's checks from its build files. Each ecosystem is looked for at the root, and failing that in
/// the folders just below it, as in `frontend/` beside `backend/`.
final class CheckFinder {
    private static final Pattern NOT_THE_PRODUCT = Pattern.compile(
            "(?i)(\\..*|docs?|documentation|website|examples?|samples?|demos?|tests?|e2e|benchmarks?|scripts|tools|vendor)/");
    private static final Pattern PYTHON_TEST = Pattern.compile("(^|/)(test_[^/]*|[^/]*_test|conftest)\\.py$");
    private static final int MOST_FOLDERS = 3;

    private final ProjectFolder project;
    private final Set<String> paths;
    private final boolean windows;
    private final List<String> commands = new ArrayList<>();
    private final Set<String> links = new LinkedHashSet<>();

    CheckFinder(ProjectFolder project, List<String> paths) {
        this(project, paths, Platform.current());
    }

    CheckFinder(ProjectFolder project, List<String> paths, Platform platform) {
        this.windows = platform == Platform.WINDOWS;
        this.project = project;
        this.paths = new TreeSet<>(paths);
        look(this::node, "package.json");
        look(folder -> List.of(wrapper(folder, "mvnw", "mvn") + " -B -q test"), "pom.xml");
        look(
                folder -> List.of(wrapper(folder, "gradlew", "gradle") + " --no-daemon --console=plain test"),
                "settings.gradle",
                "settings.gradle.kts",
                "build.gradle",
                "build.gradle.kts");
        look(this::python, "pyproject.toml", "setup.py", "setup.cfg", "pytest.ini", "tox.ini", "requirements.txt");
        look(_ -> List.of("cargo test"), "Cargo.toml");
        look(_ -> List.of("go vet ./...", "go test ./..."), "go.mod");
        // A Makefile's `test` mostly calls one of the above, and a few Python files need no build file.
        if (commands.isEmpty()) {
            look(this::make, "Makefile", "makefile", "GNUmakefile");
        }
        if (commands.isEmpty()) {
            commands.addAll(python(""));
        }
    }

    List<String> commands() {
        return List.copyOf(commands);
    }

    List<String> links() {
        return List.copyOf(links);
    }

    private void look(Function<String, List<String>> checksIn, String... buildFiles) {
        Predicate<String> isBuilt = folder -> Stream.of(buildFiles).anyMatch(file -> paths.contains(folder + file));
        if (isBuilt.test("") && commands.addAll(checksIn.apply(""))) {
            return;
        }
        paths.stream()
                .map(path -> path.substring(0, path.indexOf('/') + 1))
                .distinct()
                .filter(folder -> folder.matches("\\w[\\w.-]*/")
                        && !NOT_THE_PRODUCT.matcher(folder).matches())
                .filter(isBuilt)
                .limit(MOST_FOLDERS)
                .forEach(folder -> checksIn.apply(folder)
                        .forEach(check -> commands.add("cd %s && %s".formatted(folder.replace("/", ""), check))));
    }

    private List<String> node(String folder) {
        var scripts = new PackageScripts(project.clue(folder + "package.json"));
        List<String> checks = scripts.checks(lockFile -> paths.contains(folder + lockFile) || paths.contains(lockFile));
        if (!checks.isEmpty()) {
            links.add(folder + "node_modules");
            // A workspace's packages each have their own.
            paths.stream()
                    .filter(path -> path.startsWith(folder) && path.endsWith("/package.json"))
                    .forEach(path -> linkIfIgnored(RepositoryFiles.folderOf(path) + "node_modules"));
            Stream.of(".pnp.cjs", ".pnp.loader.mjs", ".yarn/install-state.gz", ".yarn/unplugged")
                    .forEach(path -> linkIfIgnored(folder + path));
        }
        return checks;
    }

    private List<String> python(String folder) {
        if (paths.stream()
                .noneMatch(path ->
                        path.startsWith(folder) && PYTHON_TEST.matcher(path).find())) {
            return List.of();
        }
        Optional<String> environment = Stream.of(".venv", "venv")
                .filter(name -> project.has(folder + name + "/pyvenv.cfg"))
                .findFirst();
        environment.ifPresent(name -> links.add(folder + name));
        // Otherwise the tests could import an installed copy of the package, and miss the change. The
        // variable adds to a project's own `pythonpath`, which an option would replace.
        boolean sourceLayout =
                paths.stream().anyMatch(path -> path.startsWith(folder + "src/") && path.endsWith(".py"));
        String python = environment
                .map(name -> name + (windows ? "\\Scripts\\python" : "/bin/python"))
                .orElse(windows ? "python" : "python3");
        String imports = windows ? "set PYTHONPATH=src;%PYTHONPATH%&& " : "PYTHONPATH=src:$PYTHONPATH ";
        return List.of((sourceLayout ? imports : "") + python + " -m pytest -q");
    }

    private List<String> make(String folder) {
        String makefile = project.clue(folder + "Makefile") + "\n" + project.clue(folder + "GNUmakefile");
        return Stream.of("test", "check")
                .filter(target -> Pattern.compile("(?m)^" + target + " *:(?!=)")
                        .matcher(makefile)
                        .find())
                .limit(1)
                .map(target -> "make " + target)
                .toList();
    }

    private String wrapper(String folder, String script, String installed) {
        return paths.contains(folder + script) ? (windows ? ".\\" : "./") + script : installed;
    }

    private void linkIfIgnored(String path) {
        if (project.has(path) && !paths.contains(path)) {
            links.add(path);
        }
    }
}
