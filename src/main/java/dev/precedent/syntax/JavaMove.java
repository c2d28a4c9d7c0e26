package dev.precedent.syntax;

import dev.precedent.engine.port.Worktree.Refused;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/// Corrects the package line, the imports and the class's name for a Java file that moves.
final class JavaMove {
    private final ParsedProject project;
    private final ParsedFile moved;
    private final Replacements edits;
    private final String newPackage;
    private final Map<ParsedFile, Set<String>> needed = new HashMap<>();

    private JavaMove(ParsedProject project, ParsedFile moved, String to, Replacements edits) {
        this.project = project;
        this.moved = moved;
        this.edits = edits;
        this.newPackage = packageAt(moved, FilePaths.folder(to));
    }

    static List<SymbolPlace> into(Replacements edits, ParsedProject project, ParsedFile moved, String to) {
        String oldName = FilePaths.stem(moved.path);
        String newName = FilePaths.stem(to);
        List<SymbolPlace> doubtful =
                oldName.equals(newName) || moved.declared(oldName).isEmpty()
                        ? List.of()
                        : Renaming.into(edits, new Target(project, moved, oldName, Optional.empty()), newName);
        JavaMove move = new JavaMove(project, moved, to, edits);
        if (!move.newPackage.equals(moved.packageName())) {
            move.correctPackageLine();
            moved.declared()
                    .forEach(type -> move.follow(type.name(), type.name().equals(oldName) ? newName : type.name()));
            move.importFormerMates();
            move.needed.forEach(move::addImports);
        }
        return doubtful;
    }

    private static String packageAt(ParsedFile moved, String folder) {
        String old = FilePaths.folder(moved.path);
        String tail = moved.packageName().replace('.', '/');
        if (folder.equals(old)) {
            return moved.packageName();
        }
        int standard = ("/" + folder + "/").indexOf("/java/");
        String root =
                tail.isEmpty() || FilePaths.endsWith(old, tail) ? old.substring(0, old.length() - tail.length()) : old;
        String way = FilePaths.relative(root, folder);
        if (!way.startsWith("./") && standard >= 0) {
            way = FilePaths.relative(folder.substring(0, standard + "java".length()), folder);
        }
        if (!way.startsWith("./") || way.contains("-")) {
            throw new Refused("%s is no package's folder. Give a path under %s.".formatted(folder, root));
        }
        return way.substring(2).replace('/', '.');
    }

    private void correctPackageLine() {
        Node line = moved.root.ofType("package_declaration");
        if (!line.exists()) {
            edits.insert(moved, 0, "package " + newPackage + ";\n\n");
        } else if (newPackage.isEmpty()) {
            cut(moved, line);
        } else {
            edits.replace(moved, line.first(part -> part.type.endsWith("identifier")), newPackage);
        }
    }

    private void follow(String name, String newName) {
        for (SymbolPlace hit : TopLevelUses.of(project, moved, name, false)) {
            ParsedFile user = hit.source();
            Node token = hit.token();
            boolean mate = user.equals(moved) || user.packageName().equals(newPackage);
            if (mate
                    && token.parent().parent().is("import_declaration")
                    && token.parent().next().is(";")) {
                cut(user, token.parent().parent());
            } else if (IdentifierRoles.qualifier(token).exists()) {
                edits.replace(user, IdentifierRoles.qualifier(token), importable(newPackage, user));
            } else if (!mate && user.imports().stream().noneMatch(one -> one.takes(name))) {
                need(user, importable(newPackage, user) + "." + newName);
            }
        }
    }

    private void importFormerMates() {
        String folder = moved.packageName().replace('.', '/');
        for (String path : project.code.files()) {
            String name = FilePaths.stem(path);
            if (path.endsWith(".java")
                    && !TopLevelUses.bare(moved, name).isEmpty()
                    && moved.declaredAtAnyDepth().noneMatch(one -> one.name().equals(name))
                    && moved.imports().stream().noneMatch(one -> one.takes(name))
                    && (FilePaths.endsWith(FilePaths.folder(path), folder)
                            || FilePaths.folder(path).equals(FilePaths.folder(moved.path)))) {
                need(moved, importable(moved.packageName(), moved) + "." + name);
            }
        }
        moved.imports().stream()
                .filter(one -> one.module().equals(newPackage))
                .forEach(one -> cut(moved, one.statement()));
    }

    private static String importable(String name, ParsedFile user) {
        if (name.isEmpty()) {
            throw new Refused(
                    "%s would need a class that has no package, which Java cannot import.".formatted(user.path));
        }
        return name;
    }

    private void need(ParsedFile source, String type) {
        needed.computeIfAbsent(source, _ -> new TreeSet<>()).add("import " + type + ";");
    }

    private void cut(ParsedFile source, Node statement) {
        boolean replaced = source.equals(moved) && needed.containsKey(source);
        Cuts.Span span = replaced
                ? new Cuts.Span(statement.start, source.lineStart(source.lastLine(statement) + 1))
                : Cuts.statement(source, statement);
        edits.replace(source, span.start(), span.end(), "");
    }

    private void addImports(ParsedFile source, Set<String> lines) {
        List<Node> present = source.root.parts().stream()
                .filter(part -> part.is("import_declaration"))
                .toList();
        Node header = source.root.ofType("package_declaration");
        if (present.isEmpty()) {
            String block = String.join("\n", lines);
            edits.insert(source, header.end, header.exists() ? "\n\n" + block : block + "\n\n");
            return;
        }
        for (String line : lines) {
            int at = present.stream()
                    .filter(other ->
                            !other.ofType("static").exists() && other.text().compareTo(line) > 0)
                    .map(other -> other.start)
                    .findFirst()
                    .orElse(source.lineStart(source.lastLine(present.getLast()) + 1));
            edits.insert(source, at, line + "\n");
        }
    }
}
