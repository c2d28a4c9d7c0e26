package dev.precedent.syntax;

import dev.precedent.engine.port.CodeBase;
import dev.precedent.engine.port.Worktree.Refused;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/// A code base for the length of one question. Each file is parsed at most once.
final class Project {
    final CodeBase code;
    final Parser parser;
    final Modules modules;

    private final Map<String, Optional<Source>> sources = new HashMap<>();

    Project(CodeBase code, Parser parser) {
        this.code = code;
        this.parser = parser;
        this.modules = new Modules(code.files());
    }

    Optional<Source> source(String path) {
        return sources.computeIfAbsent(
                path, _ -> Grammar.of(path).flatMap(_ -> code.text(path)).flatMap(text -> parser.parse(path, text)));
    }

    Source require(String path) {
        return source(path)
                .orElseThrow(() -> new Refused(
                        modules.exists(path)
                                ? "%s cannot be read as code. Change it by edits.".formatted(path)
                                : "There is no file %s.".formatted(path)));
    }

    /// The file that an import means.
    Optional<Source> imported(Source source, Import one) {
        return modules.resolve(source.path, one.module()).flatMap(found -> source(found.path()));
    }

    /// The files of a family that hold a text.
    List<Source> mentioning(String text, Family family) {
        return code.containing(text).stream()
                .filter(path -> Grammar.of(path).filter(one -> one.family() == family).isPresent())
                .flatMap(path -> source(path).stream())
                .toList();
    }

    /// The files that may refer to a file: those that hold its name, and its folder if that is what it is known by.
    List<Source> mayImport(String path) {
        String folder = FilePaths.folder(path);
        String stem = FilePaths.stem(path);
        Set<String> paths = new TreeSet<>(code.containing(stem.startsWith("_") ? stem.substring(1) : stem));
        if (Modules.standsForFolder(path)) {
            paths.addAll(folder.isEmpty() ? code.files() : code.containing(FilePaths.name(folder)));
            code.files().stream().filter(file -> file.startsWith(folder + "/")).forEach(paths::add);
        }
        Family family = Grammar.of(path).map(Grammar::family).orElse(Family.DATA);
        return paths.stream()
                .filter(file -> Grammar.of(file).stream()
                        .anyMatch(one -> family == Family.PYTHON
                                ? one.family() == family
                                : Stream.of(Family.SCRIPT, Family.STYLE, Family.PAGE).anyMatch(one.family()::equals)))
                .flatMap(file -> source(file).stream())
                .toList();
    }
}
