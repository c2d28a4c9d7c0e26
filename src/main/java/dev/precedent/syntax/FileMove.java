package dev.precedent.syntax;

import dev.precedent.engine.port.Worktree.Refused;
import dev.precedent.model.code.Occurrence;
import dev.precedent.model.code.Rewrite;
import dev.precedent.syntax.Links.Link;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/// Moves a file, and corrects the references to it and in it.
final class FileMove {
    private FileMove() {}

    static Rewrite of(ParsedProject project, String from, String to) {
        if (!project.modules.exists(from)) {
            throw new Refused("There is no file %s.".formatted(from));
        }
        requireFree(project, to);
        Replacements edits = new Replacements();
        List<SymbolPlace> doubtful = List.of();
        Family family = project.source(from).map(source -> source.family).orElse(Family.DATA);
        boolean sameFamily =
                Grammar.of(to).filter(grammar -> grammar.family() == family).isPresent();
        if (family == Family.JAVA && sameFamily) {
            doubtful = JavaMove.into(edits, project, project.require(from), to);
        } else if (family == Family.PYTHON && sameFamily) {
            doubtful = new PythonMove(project, from, to, edits).correct(concerned(project, from));
        } else {
            concerned(project, from).forEach(source -> correctLinks(project, source, from, to, edits));
        }
        Map<String, String> moves = Map.of(from, to);
        return edits.rewrite(moves, afterMoves(SymbolPlace.lines(doubtful.stream()), moves));
    }

    static void requireFree(ParsedProject project, String path) {
        if (project.modules.exists(path)) {
            throw new Refused("%s already exists. Choose another name, or edit that file.".formatted(path));
        }
    }

    static List<Occurrence> afterMoves(List<Occurrence> lines, Map<String, String> moves) {
        return lines.stream()
                .map(line -> new Occurrence(moves.getOrDefault(line.path(), line.path()), line.line(), line.text()))
                .toList();
    }

    private static List<ParsedFile> concerned(ParsedProject project, String path) {
        return Stream.concat(project.source(path).stream(), project.mayImport(path).stream())
                .distinct()
                .toList();
    }

    private static void correctLinks(
            ParsedProject project, ParsedFile source, String from, String to, Replacements edits) {
        if (source.family == Family.PYTHON || source.family == Family.RUST) {
            return;
        }
        boolean moved = source.path.equals(from);
        for (Link link : Links.in(source)) {
            Links.resolve(project.modules, source, link)
                    .filter(found -> moved || found.path().equals(from))
                    .map(found -> Links.respell(
                            link.text(),
                            found,
                            source.path,
                            moved ? to : source.path,
                            found.path().equals(from) ? to : found.path()))
                    .ifPresent(text -> {
                        edits.replace(
                                source, link.start(), link.start() + link.text().length(), text);
                        keepNamespace(source, link, text, edits);
                    });
        }
    }

    /// `@use` names a module after its file, and the sheet goes on using the old name.
    private static void keepNamespace(ParsedFile source, Link link, String text, Replacements edits) {
        int end = link.start() + link.text().length() + 1;
        String old = namespace(link.text());
        if (source.root.at(link.start()).within("use_statement").exists()
                && !source.text.startsWith(" as ", end)
                && !old.equals(namespace(text))) {
            edits.insert(source, end, " as " + old);
        }
    }

    private static String namespace(String specifier) {
        return FilePaths.stem(specifier).replaceFirst("^_", "");
    }
}
