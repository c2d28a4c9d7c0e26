package dev.precedent.model.setup;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/// The folders in which programs are looked for, in order.
public record SearchPath(List<Path> folders) {
    /// Without the relative entries, which would let the repository in the working directory supply a program.
    public static SearchPath of(Map<String, String> env) {
        return new SearchPath(Stream.of(env.getOrDefault(variableIn(env), "").split(File.pathSeparator))
                .flatMap(SearchPath::folder)
                .filter(Path::isAbsolute)
                .toList());
    }

    /// Windows spells it `Path`, and a copy of the environment no longer ignores case.
    public static String variableIn(Map<String, String> env) {
        return env.keySet().stream()
                .filter("PATH"::equalsIgnoreCase)
                .min(Comparator.naturalOrder())
                .orElse("PATH");
    }

    /// The program that a user would call `command`.
    public Optional<Path> find(String command) {
        return findFile(Platform.current().executable(command));
    }

    public Optional<Path> findFile(String name) {
        return folders.stream()
                .map(folder -> folder.resolve(name))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    /// Windows allows an entry in quotes.
    private static Stream<Path> folder(String entry) {
        try {
            return Stream.of(Path.of(entry.replaceFirst("^\"(.*)\"$", "$1")));
        } catch (InvalidPathException _) {
            return Stream.empty();
        }
    }
}
