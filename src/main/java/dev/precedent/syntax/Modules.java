package dev.precedent.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/// Which file a specifier means. No build configuration is read: roots are found by trying the folders above.
final class Modules {
    /// @param base the folder that the specifier starts from
    /// @param prefix what stands for that folder, such as `@/`
    record Found(String path, String base, String prefix) {}

    private static final List<String> SCRIPT_ENDINGS =
            List.of(".ts", ".tsx", ".d.ts", ".js", ".jsx", ".mjs", ".cjs", ".mts", ".cts", ".json");

    /// TypeScript is imported by the name that it compiles to.
    private static final Map<String, List<String>> COMPILED_FROM = Map.of(
            "js", List.of(".ts", ".tsx"), "jsx", List.of(".tsx"), "mjs", List.of(".mts"), "cjs", List.of(".cts"));

    private static final Set<String> FOLDER_FILES = Set.of("index", "_index", "__init__");

    private final Set<String> files;
    private final List<String> pythonRoots;

    Modules(List<String> files) {
        this.files = Set.copyOf(files);
        this.pythonRoots = files.stream()
                .filter(file -> file.endsWith(".py"))
                .map(this::pythonRoot)
                .filter(root -> FilePaths.name(root).equals("src")
                        || FilePaths.name(root).equals("lib"))
                .distinct()
                .toList();
    }

    static boolean standsForFolder(String path) {
        return FOLDER_FILES.contains(FilePaths.stem(path));
    }

    boolean exists(String path) {
        return files.contains(path);
    }

    boolean means(String from, String specifier, String path) {
        return resolve(from, specifier)
                .filter(found -> found.path().equals(path))
                .isPresent();
    }

    Optional<Found> resolve(String from, String specifier) {
        Family family = Grammar.of(from).map(Grammar::family).orElse(Family.DATA);
        return switch (family) {
            case SCRIPT, STYLE, PAGE -> web(from, specifier, family);
            case PYTHON -> python(from, specifier);
            case RUST -> rust(from, specifier);
            case JAVA, GO, DATA -> Optional.empty();
        };
    }

    /// The folder that a Python file's dotted name starts from.
    String pythonRoot(String path) {
        List<String> above = above(path);
        return above.reversed().stream()
                .filter(folder -> !folder.isEmpty() && exists(folder + "/__init__.py"))
                .map(FilePaths::folder)
                .findFirst()
                .or(() -> above.stream()
                        .filter(folder -> FilePaths.name(folder).equals("src"))
                        .findFirst())
                .orElse("");
    }

    /// The dotted name of what `from module import name` takes, if that is a module too.
    static String submodule(String module, String name) {
        return module.endsWith(".") ? module + name : module + "." + name;
    }

    /// The path, without an ending, that a relative Python module stands for.
    static String pythonRelative(String from, String module) {
        int dots = (int) module.chars().takeWhile(letter -> letter == '.').count();
        return FilePaths.join(from, "../".repeat(dots) + module.substring(dots).replace('.', '/'));
    }

    private Optional<Found> python(String from, String module) {
        if (module.startsWith(".")) {
            return first(pythonFiles(pythonRelative(from, module)), pythonRoot(from), "");
        }
        return Stream.concat(
                        above(from).stream().filter(folder -> folder.isEmpty() || !exists(folder + "/__init__.py")),
                        pythonRoots.stream())
                .flatMap(root -> first(pythonFiles(FilePaths.join(root, module.replace('.', '/'))), root, "").stream())
                .findFirst();
    }

    private static Stream<String> pythonFiles(String path) {
        return Stream.of(FilePaths.join(path, "__init__.py"), path + ".py", path + ".pyi");
    }

    private Optional<Found> web(String from, String specifier, Family family) {
        if (specifier.isEmpty() || specifier.contains(":") || specifier.startsWith("//")) {
            return Optional.empty();
        }
        String prefix = Stream.of("@/", "~/", "/")
                .filter(specifier::startsWith)
                .findFirst()
                .orElse("");
        List<String> bases = new ArrayList<>();
        boolean relative = specifier.startsWith(".");
        if (relative || (family != Family.SCRIPT && prefix.isEmpty())) {
            bases.add(FilePaths.folder(from));
        }
        if (!relative && specifier.contains("/")) {
            above(from).forEach(folder -> bases.addAll(List.of(folder, FilePaths.join(folder, "src"))));
        }
        String rest = specifier.substring(prefix.length());
        return bases.stream()
                .flatMap(base -> first(webFiles(FilePaths.join(base, rest), family), base, prefix).stream())
                .findFirst();
    }

    private static Stream<String> webFiles(String path, Family family) {
        String partial = FilePaths.join(FilePaths.folder(path), "_" + FilePaths.name(path));
        String index = FilePaths.join(path, "index");
        return switch (family) {
            case SCRIPT ->
                Stream.of(
                                Stream.of(path),
                                COMPILED_FROM.getOrDefault(FilePaths.extension(path), List.of()).stream()
                                        .map(FilePaths.withoutExtension(path)::concat),
                                SCRIPT_ENDINGS.stream().map(path::concat),
                                SCRIPT_ENDINGS.stream().map(index::concat))
                        .flatMap(paths -> paths);
            case STYLE ->
                Stream.of(
                        path,
                        partial,
                        path + ".scss",
                        partial + ".scss",
                        path + ".css",
                        index + ".scss",
                        FilePaths.join(path, "_index.scss"));
            default -> Stream.of(path);
        };
    }

    private Optional<Found> rust(String from, String module) {
        Stream<String> own = Stream.of(FilePaths.withoutExtension(from));
        Stream<String> parents = above(from).stream().skip(FilePaths.stem(from).equals("mod") ? 1 : 0);
        Stream<String> candidates = switch (module) {
            case "self" -> Stream.of(from);
            case "crate" -> above(from).stream().flatMap(folder -> in(folder, "lib.rs", "main.rs"));
            case "super" ->
                parents.limit(1)
                        .flatMap(folder ->
                                Stream.concat(in(folder, "mod.rs", "lib.rs", "main.rs"), Stream.of(folder + ".rs")));
            default ->
                Stream.concat(own, above(from).stream())
                        .flatMap(folder -> in(folder, module + ".rs", module + "/mod.rs", "src/" + module + ".rs"));
        };
        return first(candidates, "", "");
    }

    private static Stream<String> in(String folder, String... names) {
        return Stream.of(names).map(name -> FilePaths.join(folder, name));
    }

    private Optional<Found> first(Stream<String> candidates, String base, String prefix) {
        return candidates.filter(this::exists).findFirst().map(path -> new Found(path, base, prefix));
    }

    /// From its own folder up to the top.
    static List<String> above(String path) {
        List<String> folders = new ArrayList<>(List.of(FilePaths.folder(path)));
        while (!folders.getLast().isEmpty()) {
            folders.add(FilePaths.folder(folders.getLast()));
        }
        return folders;
    }
}
