package dev.precedent.model.knowledge;

import dev.precedent.model.Glob;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// Where a correction holds until a person says otherwise: in the same kind of file, within the same package.
public final class StartingScope {
    private static final List<List<String>> KINDS = Stream.of(
                    "css scss sass less", "ts tsx", "js jsx mjs cjs", "html htm", "c h", "cc cpp hpp", "yaml yml")
            .map(kind -> List.of(kind.split(" ")))
            .toList();

    private static final Predicate<String> MANIFEST = new Glob(
                    "{package.json,pom.xml,build.gradle,build.gradle.kts,Cargo.toml,go.mod,pyproject.toml,setup.py,composer.json,Gemfile,pubspec.yaml,*.csproj}")
            .matcher();

    private StartingScope() {}

    /// The scope for a correction of these files.
    ///
    /// @param repository all its files, among which the packages are found by their manifests
    public static Scope of(List<String> corrected, List<String> repository) {
        List<String> packages = repository.stream()
                .filter(path -> path.contains("/") && MANIFEST.test(path))
                .map(path -> path.substring(0, path.lastIndexOf('/') + 1))
                .distinct()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
        var atRoot = new ArrayList<String>();
        var inPackages = new ArrayList<String>();
        for (String path : corrected) {
            packages.stream()
                    .filter(path::startsWith)
                    .findFirst()
                    .ifPresentOrElse(
                            folder -> inPackages.add(literal(folder) + "**/" + kind(path)), () -> atRoot.add(path));
        }
        List<String> kinds = atRoot.stream().map(StartingScope::kind).distinct().toList();
        return new Scope(Stream.of(kinds, exclusions(atRoot, new Scope(kinds), packages, repository), inPackages)
                .flatMap(List::stream)
                .distinct()
                .toList());
    }

    /// Keeps a rule of the root's package out of the others that have such files. A top folder stands for all the
    /// packages in it, unless the root's package has files of the kind there too.
    private static List<String> exclusions(
            List<String> atRoot, Scope kinds, List<String> packages, List<String> repository) {
        List<String> alike = atRoot.isEmpty() || packages.isEmpty()
                ? List.of()
                : repository.stream().filter(kinds.admitting()).toList();
        List<String> ofTheRoot = Stream.concat(
                        atRoot.stream(),
                        alike.stream().filter(path -> packages.stream().noneMatch(path::startsWith)))
                .toList();
        return packages.stream()
                .filter(folder -> alike.stream().anyMatch(path -> path.startsWith(folder)))
                .map(folder -> {
                    String top = folder.substring(0, folder.indexOf('/') + 1);
                    return "!" + literal(ofTheRoot.stream().anyMatch(path -> path.startsWith(top)) ? folder : top)
                            + "**";
                })
                .distinct()
                .sorted()
                .toList();
    }

    /// A file without an extension, such as `Dockerfile`, is known by its name.
    private static String kind(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        if (name.lastIndexOf('.') <= 0) {
            return literal(name);
        }
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        return KINDS.stream()
                .filter(kind -> kind.contains(extension))
                .findFirst()
                .map(kind -> "*.{" + String.join(",", kind) + "}")
                .orElse("*." + literal(extension));
    }

    /// A name as a part of a glob.
    public static String literal(String name) {
        return name.replaceAll("[*{},!]", "?");
    }
}
