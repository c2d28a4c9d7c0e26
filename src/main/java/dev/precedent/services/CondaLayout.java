package dev.precedent.services;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.setup.Platform;
import dev.precedent.model.setup.SearchPath;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/// Where a conda environment keeps its programs and their libraries.
public record CondaLayout(Platform platform) {
    public SearchPath programs(Path prefix) {
        Stream<String> folders =
                platform == Platform.WINDOWS ? Stream.of("", "Library/bin", "Scripts", "bin") : Stream.of("bin");
        return new SearchPath(folders.map(prefix::resolve).toList());
    }

    /// On Windows a program finds its environment's libraries only through the `PATH`. Elsewhere it knows the way.
    void activate(Path program, Map<String, String> env) {
        if (platform == Platform.WINDOWS) {
            Stream.iterate(program, Objects::nonNull, Path::getParent)
                    .filter(folder -> Files.isDirectory(folder.resolve("conda-meta")))
                    .findFirst()
                    .ifPresent(prefix -> env.merge(
                            SearchPath.variableIn(env),
                            programs(prefix).folders().stream()
                                    .map(Path::toString)
                                    .collect(joining(File.pathSeparator)),
                            (usual, own) -> own + File.pathSeparator + usual));
        }
    }
}
