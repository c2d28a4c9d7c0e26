package dev.precedent.syntax;

import dev.precedent.engine.port.CodeBase;
import dev.precedent.engine.port.Worktree.Refused;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// A code base for the length of one question. Each file is parsed at most once.
final class ParsedProject {
    final CodeBase code;
    final Parser parser;
    final Modules modules;

    private final Map<String, Optional<ParsedFile>> sources;
    private final Predicate<String> searched;

    ParsedProject(CodeBase code, Parser parser) {
        this.code = code;
        this.parser = parser;
        this.modules = new Modules(code.files());
        this.sources = new HashMap<>();
        this.searched = _ -> true;
    }

    private ParsedProject(ParsedProject whole, Predicate<String> searched) {
        this.code = whole.code;
        this.parser = whole.parser;
        this.modules = whole.modules;
        this.sources = whole.sources;
        this.searched = searched;
    }

    /// The same code, with searches kept to some paths. Parsing every file that has a common word takes long.
    ParsedProject searching(Predicate<String> paths) {
        return new ParsedProject(this, paths);
    }

    boolean hasWord(String path, String word) {
        return code.text(path)
                .filter(text -> !IdentifierRoles.words(text, word, false).isEmpty())
                .isPresent();
    }

    Optional<ParsedFile> source(String path) {
        return sources.computeIfAbsent(
                path, _ -> Grammar.of(path).flatMap(_ -> code.text(path)).flatMap(text -> parser.parse(path, text)));
    }

    ParsedFile require(String path) {
        return source(path)
                .orElseThrow(() -> new Refused(
                        modules.exists(path)
                                ? "%s cannot be read as code. Change it by edits.".formatted(path)
                                : "There is no file %s.".formatted(path)));
    }

    /// The file that an import means.
    Optional<ParsedFile> imported(ParsedFile source, Import one) {
        return modules.resolve(source.path, one.module()).flatMap(found -> source(found.path()));
    }

    /// The files of a family that hold a word.
    List<ParsedFile> mentioning(String word, Family family) {
        return eachMentioning(word, family).toList();
    }

    /// Parses no further than it is read.
    Stream<ParsedFile> eachMentioning(String word, Family family) {
        return code.containing(word).stream()
                .filter(path ->
                        Grammar.of(path).filter(one -> one.family() == family).isPresent())
                .filter(path -> searched.test(path) && hasWord(path, word))
                .flatMap(path -> source(path).stream());
    }

    /// The files that may refer to a file: those that hold its name, and its folder if that is what it is known by.
    List<ParsedFile> mayImport(String path) {
        String folder = FilePaths.folder(path);
        String stem = FilePaths.stem(path);
        Family family = Grammar.of(path).map(Grammar::family).orElse(Family.DATA);
        Set<String> paths = new TreeSet<>(naming(stem.replaceFirst("^_|\\.d$", ""), family));
        if (Modules.standsForFolder(path)) {
            paths.addAll(folder.isEmpty() ? code.files() : naming(FilePaths.name(folder), family));
            code.files().stream().filter(file -> file.startsWith(folder + "/")).forEach(paths::add);
        }
        return paths.stream()
                .filter(file -> Grammar.of(file).stream()
                        .anyMatch(one -> family == Family.PYTHON
                                ? one.family() == family
                                : Stream.of(Family.SCRIPT, Family.STYLE, Family.PAGE)
                                        .anyMatch(one.family()::equals)))
                .flatMap(file -> source(file).stream())
                .toList();
    }

    /// The files in which a name could be the end of a path.
    private List<String> naming(String name, Family family) {
        String quoted = Pattern.quote(name);
        String end = quoted + "(?:/|\\.\\w++)?['\"?#)]";
        Pattern anywhere = Pattern.compile(
                "(?<![\\p{L}\\p{N}])" + (family == Family.PYTHON ? quoted + "(?![\\p{L}\\p{N}])" : end));
        // A script has its paths in strings, and `(index)` in half of its files.
        Pattern inAString = Pattern.compile("[/'\"@~#$:]_?" + end);
        return code.containing(name).stream()
                .filter(path -> code.text(path)
                        .filter((isScript(path) ? inAString : anywhere).asPredicate())
                        .isPresent())
                .toList();
    }

    private static boolean isScript(String path) {
        return Grammar.of(path)
                .filter(grammar -> grammar.family() == Family.SCRIPT)
                .isPresent();
    }
}
