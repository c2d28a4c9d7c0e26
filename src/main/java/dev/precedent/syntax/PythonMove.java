package dev.precedent.syntax;

import dev.precedent.engine.port.Worktree.Refused;
import dev.precedent.syntax.Modules.Found;
import dev.precedent.syntax.SymbolPlace.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/// Corrects Python's imports for a file that moves.
final class PythonMove {
    private static final Pattern MODULE = Pattern.compile("\\.*+(?:[\\p{L}_][\\p{L}\\d_]*+\\.?)*+");

    private final ParsedProject project;
    private final String from;
    private final String to;
    private final Replacements edits;

    PythonMove(ParsedProject project, String from, String to, Replacements edits) {
        this.project = project;
        this.from = from;
        this.to = to;
        this.edits = edits;
    }

    /// How one file imports another: relatively if that is wished and they share a package.
    static String moduleName(Modules modules, String importer, String path, String root, boolean relative) {
        String module = Modules.standsForFolder(path) ? FilePaths.folder(path) : FilePaths.withoutExtension(path);
        String base = FilePaths.relative(root, module).startsWith("./") ? root : modules.pythonRoot(path);
        String absolute = FilePaths.relative(base, module).substring(2);
        String top = FilePaths.join(base, absolute.split("/", 2)[0]);
        String name = absolute.replace('/', '.');
        if (relative && importer.startsWith(top + "/") && path.startsWith(top + "/")) {
            String way = FilePaths.relative(FilePaths.folder(importer), module);
            name = (way.startsWith("./") ? "." + way.substring(2) : "." + way.replace("../", ".")).replace('/', '.');
        }
        if (name.isEmpty() || !MODULE.matcher(name).matches()) {
            throw new Refused("Python cannot import %s. Use only letters, digits and _ in its path.".formatted(path));
        }
        return name;
    }

    /// Returns the strings that hold the old dotted name, as a mock's target does.
    List<SymbolPlace> correct(List<ParsedFile> sources) {
        List<SymbolPlace> doubtful = new ArrayList<>();
        String old = FilePaths.relative(project.modules.pythonRoot(from), FilePaths.withoutExtension(from))
                .substring(2)
                .replace('/', '.');
        for (ParsedFile source : sources) {
            source.imports().forEach(one -> correct(source, one));
            IdentifierRoles.words(source.text, old.contains(".") ? old : old + ".", false).stream()
                    .filter(at -> source.root.at(at).is("string_content"))
                    .forEach(at -> doubtful.add(new SymbolPlace(source, at, Role.DOUBTFUL)));
        }
        return doubtful;
    }

    private void correct(ParsedFile source, Import one) {
        String importer = source.path.equals(from) ? to : source.path;
        boolean relative = one.module().startsWith(".");
        Optional<Found> submodule = movedSubmodule(source, one);
        if (submodule.isPresent()) {
            retake(
                    source,
                    one,
                    moduleName(project.modules, importer, to, submodule.get().base(), relative));
            return;
        }
        Optional<Found> found = project.modules.resolve(source.path, one.module());
        if (found.isPresent() && found.get().path().equals(from)) {
            String name = moduleName(project.modules, importer, to, found.get().base(), relative);
            edits.replace(source, one.specifier(), name);
            if (one.statement().is("import_statement") && one.local().equals(one.module())) {
                requalify(source, one.module(), name);
            }
        } else if (relative && source.path.equals(from)) {
            String path = found.map(Found::path)
                    .orElseGet(() -> FilePaths.join(Modules.pythonRelative(from, one.module()), "__init__.py"));
            edits.replace(
                    source,
                    one.specifier(),
                    moduleName(project.modules, to, path, project.modules.pythonRoot(from), true));
        }
    }

    private Optional<Found> movedSubmodule(ParsedFile source, Import one) {
        return project.modules
                .resolve(
                        source.path, Modules.submodule(one.module(), one.taken().text()))
                .filter(found -> one.taken().exists() && found.path().equals(from));
    }

    /// For `from package import module`.
    private void retake(ParsedFile source, Import one, String module) {
        int dot = module.lastIndexOf('.');
        String name = module.substring(dot + 1);
        String dotted = module.substring(0, dot + 1);
        String parent = dotted.chars().allMatch(letter -> letter == '.') ? dotted : dotted.substring(0, dot);
        boolean aliased = one.item().is("aliased_import");
        // The old name stays as an alias where the new one is in use, or where others may import it from here.
        boolean keep = aliased || !source.identifiers(name).isEmpty() || Modules.standsForFolder(source.path);
        String item = keep && !name.equals(one.local()) ? name + " as " + one.local() : name;
        if (!keep) {
            requalify(source, one.local(), name);
        }
        String statement = (parent.isEmpty() ? "" : "from " + parent + " ") + "import " + item;
        if (parent.equals(one.module())) {
            edits.replace(source, one.item(), item);
        } else if (source.imports().stream()
                        .filter(other -> other.statement().equals(one.statement()))
                        .count()
                == 1) {
            edits.replace(source, one.statement(), statement);
        } else {
            Cuts.Span cut = Cuts.item(source, one.item());
            edits.replace(source, cut.start(), cut.end(), "");
            int start = one.statement().start;
            String indent = source.text.substring(source.lineStart(source.line(start)), start);
            edits.insert(source, start, statement + (indent.isBlank() ? "\n" + indent : "; "));
        }
    }

    private void requalify(ParsedFile source, String old, String name) {
        for (Node token : TopLevelUses.bare(source, old.split("\\.", 2)[0])) {
            token.outwards()
                    .takeWhile(node -> node.start == token.start)
                    .filter(node -> node.spells(old))
                    .findFirst()
                    .ifPresent(node -> edits.replace(source, node, name));
        }
    }
}
