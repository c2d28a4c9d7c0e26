package dev.precedent.syntax;

import static java.util.stream.Collectors.groupingBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// The grammars, each named as its native library is.
enum Grammar {
    TYPESCRIPT(Family.SCRIPT, "ts", "mts", "cts"),
    TSX(Family.SCRIPT, "tsx"),
    JAVASCRIPT(Family.SCRIPT, "js", "jsx", "mjs", "cjs"),
    PYTHON(Family.PYTHON, "py", "pyi"),
    JAVA(Family.JAVA, "java"),
    GO(Family.GO, "go"),
    RUST(Family.RUST, "rs"),
    CSS(Family.STYLE, "css"),
    SCSS(Family.STYLE, "scss"),
    HTML(Family.PAGE, "html", "htm"),
    JSON(Family.DATA, "json", "jsonc"),
    YAML(Family.DATA, "yaml", "yml");

    private final Family family;

    @SuppressWarnings("ImmutableEnumChecker") // List.of makes it so.
    private final List<String> extensions;

    Grammar(Family family, String... extensions) {
        this.family = family;
        this.extensions = List.of(extensions);
    }

    static Optional<Grammar> of(String path) {
        String extension = FilePaths.extension(path).toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(grammar -> grammar.extensions.contains(extension))
                .findFirst();
    }

    /// A rule that is learned in one of a family's files can be held to them all, but for JSON and YAML.
    static List<List<String>> languages() {
        return List.copyOf(Stream.of(values())
                .collect(groupingBy(
                        grammar -> grammar.family == Family.DATA ? grammar.name() : grammar.family.name(),
                        LinkedHashMap::new,
                        Collectors.flatMapping(grammar -> grammar.extensions.stream(), Collectors.toList())))
                .values());
    }

    Family family() {
        return family;
    }
}
