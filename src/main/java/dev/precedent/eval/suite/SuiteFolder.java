package dev.precedent.eval.suite;

import dev.precedent.formats.TextFile;
import dev.precedent.formats.yaml.Fields;
import dev.precedent.formats.yaml.YamlValue;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.eval.Case;
import dev.precedent.model.eval.Suite;
import dev.precedent.model.project.ProjectConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Reads a suite: `suite.yaml`, `repos/` and `cases/`.
public final class SuiteFolder {
    private static final String MANIFEST = "suite.yaml";
    private static final Pattern CASE_NAME = Pattern.compile("(?i)(.*)\\.ya?ml");
    private static final Pattern CASE_ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._-]{0,99}");

    private final Path root;
    private final Map<Path, String> fingerprints = new HashMap<>();
    private String backgroundFingerprint = "";

    private SuiteFolder(Path root) {
        this.root = root;
    }

    public static Suite builtIn() {
        return new SuiteFolder(Bundled.path("/eval/" + MANIFEST).resolveSibling("")).read(true);
    }

    /// Reads the suite in a folder, which its `suite.yaml` may stand for.
    public static Suite read(Path folder) {
        Path root = folder.endsWith(MANIFEST) ? folder.resolveSibling("") : folder;
        if (!Files.isRegularFile(root.resolve(MANIFEST))) {
            throw PrecedentException.badInput(
                    "There is no %s in %s. Name a suite's folder, or none for the built-in suite."
                            .formatted(MANIFEST, root));
        }
        return new SuiteFolder(root).read(false);
    }

    Path repository(YamlValue name) {
        String typed = name.text().replace('\\', '/');
        return Stream.of("repos/" + typed, typed)
                .flatMap(path -> inside(path).stream())
                .filter(Files::isDirectory)
                .findFirst()
                .orElseThrow(() -> name.failure(
                        "the suite's folder has no folder repos/%1$s or %1$s. A repository must lie inside it."
                                .formatted(typed)));
    }

    Optional<String> settingsIn(Path repository) {
        return Optional.of(repository.resolve(ProjectConfig.FILE_NAME))
                .filter(Files::exists)
                .map(this::text);
    }

    String fingerprint(Path repository) {
        return fingerprints.computeIfAbsent(repository, Bundled::fingerprint);
    }

    String backgroundFingerprint() {
        return backgroundFingerprint;
    }

    private Suite read(boolean builtIn) {
        Fields manifest =
                Fields.of(YamlValue.parse(MANIFEST, text(root.resolve(MANIFEST))), "name", "description", "background");
        String name = manifest.require("name").text();
        Optional<Path> background = manifest.find("background")
                .map(value -> inside(value.text().replace('\\', '/'))
                        .filter(Files::isRegularFile)
                        .orElseThrow(
                                () -> value.failure("the suite's folder has no file %s.".formatted(value.text()))));
        backgroundFingerprint = background.map(Bundled::fingerprint).orElse("");
        return new Suite(name, manifest.text("description"), background.orElse(null), cases(), builtIn);
    }

    private List<Case> cases() {
        var cases = new TreeMap<String, Case>();
        for (Path file : caseFiles()) {
            String name = "cases/" + file.getFileName();
            Matcher parts = CASE_NAME.matcher(String.valueOf(file.getFileName()));
            if (!parts.matches() || !CASE_ID.matcher(parts.group(1)).matches()) {
                throw PrecedentException.badInput(
                        "%s is not named as a case is: letters, digits and dashes, then .yaml. Rename or move it."
                                .formatted(name));
            }
            String id = parts.group(1);
            if (cases.put(TextFile.fold(id), CaseFile.parse(this, id, name, text(file))) != null) {
                throw PrecedentException.badInput("Two files in cases/ have the id %s. Rename one.".formatted(id));
            }
        }
        if (cases.isEmpty()) {
            throw PrecedentException.badInput("%s has no cases. Add one as cases/NAME.yaml.".formatted(root));
        }
        return List.copyOf(cases.values());
    }

    /// Leaves out what editors and file managers drop there.
    private List<Path> caseFiles() {
        try (Stream<Path> files = Files.list(root.resolve("cases"))) {
            return files.filter(file ->
                            !String.valueOf(file.getFileName()).matches("(?i)[.#].*|.*(~|\\.md|\\.bak)|thumbs\\.db"))
                    .sorted()
                    .toList();
        } catch (NoSuchFileException _) {
            return List.of();
        } catch (IOException e) {
            throw PrecedentException.badInput(
                    "The folder %s cannot be read. Check it and its permissions.".formatted(root.resolve("cases")));
        }
    }

    /// A suite may come from anybody, so it cannot have the user's other files copied or sent to the model.
    private Optional<Path> inside(String path) {
        try {
            Path real = root.resolve(path).toRealPath();
            Path top = root.toRealPath();
            return Optional.of(real).filter(found -> found.startsWith(top) && !found.equals(top));
        } catch (IOException | InvalidPathException _) {
            return Optional.empty();
        }
    }

    private String text(Path file) {
        try {
            return TextFile.read(file).text();
        } catch (TextFile.Unreadable e) {
            throw PrecedentException.badInput(file + " " + e.getMessage());
        }
    }
}
