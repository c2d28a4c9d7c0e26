package dev.precedent.syntax;

import dev.precedent.engine.port.Worktree.Refused;
import dev.precedent.model.code.Declaration.Kind;
import dev.precedent.model.code.Rewrite;
import dev.precedent.model.docs.LineRange;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Moves a top-level declaration of Python or a script to another file.
final class SymbolMove {
    private final ParsedProject project;
    private final ParsedFile origin;
    private final String name;
    private final String to;
    private final Dialect dialect;
    private final List<Declared> moved;
    private final EditedFile from;
    private final EditedFile into;

    private SymbolMove(Target target, String to) {
        this.project = target.project();
        this.origin = target.source();
        this.name = target.name();
        this.to = to;
        this.dialect = new Dialect(project.modules, origin);
        this.moved = origin.declared(name);
        this.from = new EditedFile(project.parser, origin);
        this.into = new EditedFile(
                project.parser,
                project.modules.exists(to)
                        ? project.require(to)
                        : project.parser.parse(to, "").orElseThrow());
    }

    static Rewrite of(Target target, String to) {
        ParsedFile origin = target.source();
        if (origin.family != Family.PYTHON && origin.family != Family.SCRIPT) {
            throw new Refused("Only Python, JavaScript and TypeScript declarations can be moved. Do it by edits.");
        }
        if (to.equals(origin.path)
                || Grammar.of(to).filter(one -> one.family() == origin.family).isEmpty()) {
            throw new Refused("Give another file of the same language as %s.".formatted(origin.path));
        }
        boolean plain = origin.declared(target.name()).stream()
                .allMatch(one -> one.statement().parent().equals(origin.root)
                        && !one.statement().ofType("default").exists()
                        && !one.node().is("assignment_expression"));
        if (target.owner().isPresent() || !plain) {
            throw new Refused("%s is not a plain top-level declaration. Move it by edits.".formatted(target.name()));
        }
        return new SymbolMove(target, to).move();
    }

    private Rewrite move() {
        into.findImport(one -> one.takes(name) && one.local().equals(name) && isFrom(into.source(), one, origin.path))
                .ifPresent(into::dropImport);
        requireFree(name);
        requireOneName();
        requireNoEarlyUse();
        boolean exported = !Exports.entries(origin, name).isEmpty()
                || moved.getFirst().statement().is("export_statement");
        List<String> needs = needs();
        Removal.remove(from, name);
        boolean importedBack = !TopLevelUses.bare(from.source(), name).isEmpty();
        needs.forEach(this::bring);
        arrive();
        Map<String, String> texts = new TreeMap<>(new Importers(project, origin, name, to).corrected(into));
        if (exported || importedBack || !texts.isEmpty()) {
            dialect.export(into, name);
        }
        if (importedBack) {
            requireNoCycle();
            from.addImport(dialect.importOf(name, dialect.specifier(origin.path, to)));
        }
        texts.put(origin.path, from.source().text);
        texts.put(to, into.source().text);
        return new Rewrite(Map.of(), texts, List.of());
    }

    /// The names from the top of its file that the declaration uses, the imports first.
    private List<String> needs() {
        return Stream.concat(
                        origin.imports().stream()
                                .filter(one -> one.isTopLevel() && !one.isReexport())
                                .map(Import::local),
                        origin.declared().stream().map(Declared::name))
                .distinct()
                .filter(other -> !other.equals(name))
                .filter(other -> isAmbient(other)
                        || TopLevelUses.bare(origin, head(other)).stream().anyMatch(this::isMoved))
                .toList();
    }

    /// A wildcard may bring anything, and a future import changes what the code means.
    private boolean isAmbient(String local) {
        return dialect.isPython()
                && origin.imports().stream()
                        .anyMatch(one -> one.local().equals(local)
                                && (one.isWildcard() || one.module().equals("__future__")));
    }

    private void bring(String need) {
        List<Import> imports = origin.imports().stream()
                .filter(one -> one.local().equals(need) && one.isTopLevel() && !one.isReexport())
                .toList();
        if (imports.isEmpty()) {
            borrow(need);
        }
        for (Import one : imports) {
            if (!one.statement().parent().equals(origin.root)) {
                throw new Refused(
                        "%s needs %s, which is imported conditionally. Move it by edits.".formatted(name, need));
            }
            copy(one);
        }
        boolean unused = !isAmbient(need)
                && TopLevelUses.bare(from.source(), head(need)).isEmpty()
                && Exports.entries(from.source(), need).isEmpty()
                && !(dialect.isPython() && Modules.standsForFolder(origin.path));
        if (unused) {
            from.findImport(one -> one.local().equals(need) && one.isTopLevel() && !one.isReexport())
                    .ifPresent(from::dropImport);
        }
    }

    private void copy(Import one) {
        Optional<Modules.Found> found = project.modules.resolve(origin.path, one.module());
        if (found.filter(module -> module.path().equals(to)).isPresent() && one.takes(one.local())) {
            return;
        }
        String specifier = found.map(module -> dialect.respell(one, module, to, module.path()))
                .orElse(one.module());
        boolean present = into.findImport(other -> other.local().equals(one.local())
                        && !other.isReexport()
                        && other.isTopLevel()
                        && found.map(module -> isFrom(into.source(), other, module.path()))
                                .orElse(other.module().equals(specifier)))
                .isPresent();
        if (present) {
            return;
        }
        if (!one.isWildcard()) {
            requireFree(one.local());
        }
        if (one.module().equals("__future__") && !into.source().imports().isEmpty()) {
            int first = into.source().imports().getFirst().statement().start;
            into.replace(first, first, dialect.alone(one, specifier) + "\n");
        } else {
            into.addImport(dialect.alone(one, specifier));
        }
    }

    /// Something that stays behind is imported from there.
    private void borrow(String need) {
        boolean assigned = origin.identifiers(need).stream()
                .anyMatch(token -> isMoved(token)
                        && (token.parent().is("global_statement", "update_expression")
                                || (token.field.equals("left")
                                        && token.parent().type.endsWith("assignment_expression"))));
        if (assigned) {
            throw new Refused(
                    "%s assigns to %s, which stays in %s. Move it by edits.".formatted(name, need, origin.path));
        }
        if (into.findImport(one -> one.local().equals(need) && isFrom(into.source(), one, origin.path))
                .isEmpty()) {
            requireFree(need);
            dialect.export(from, need);
            into.addImport(dialect.importOf(need, dialect.specifier(to, origin.path)));
        }
    }

    /// At the end, but ahead of `module.exports`.
    private void arrive() {
        String text = moved.stream()
                .map(one -> {
                    LineRange lines = origin.lines(one.statement());
                    return origin.text
                                    .substring(origin.lineStart(lines.first()), origin.lineStart(lines.last() + 1))
                                    .stripTrailing()
                            + "\n";
                })
                .collect(Collectors.joining());
        ParsedFile source = into.source();
        List<Node> parts = source.root.parts();
        if (!parts.isEmpty() && Exports.isTable(parts.getLast().child(0).get("left"))) {
            int at = source.lineStart(source.lines(parts.getLast()).first());
            into.replace(at, at, text + "\n");
        } else {
            into.append(text);
        }
    }

    /// Only the functions of ES modules are safe in files that import each other.
    private void requireNoCycle() {
        String needed = into.source().imports().stream()
                .filter(one -> one.isTopLevel() && isFrom(into.source(), one, origin.path))
                .map(Import::local)
                .collect(Collectors.joining(", "));
        boolean safe =
                !dialect.isPython() && !dialect.isCommonJs() && moved.getFirst().kind() == Kind.FUNCTION;
        if (!needed.isEmpty() && !safe) {
            throw new Refused(
                    "%s and %s would import each other. Move %s there first.".formatted(origin.path, to, needed));
        }
    }

    private void requireOneName() {
        boolean aliased = Exports.entries(origin, name).stream()
                .map(entry -> entry.get("alias")
                        .or(entry.get("key"))
                        .or(entry.child(0).get("left").get("property")))
                .anyMatch(outward -> outward.exists() && !outward.spells(name));
        if (aliased) {
            throw new Refused("%s exports %s under another name. Move it by edits.".formatted(origin.path, name));
        }
    }

    /// At the end of the file it would come too late for code that runs as the file loads, unless it is hoisted.
    private void requireNoEarlyUse() {
        boolean hoisted =
                moved.getFirst().node().is("function_declaration", "interface_declaration", "type_alias_declaration");
        boolean early = into.source().identifiers(name).stream()
                .filter(token -> !IdentifierRoles.isKey(token)
                        || IdentifierRoles.qualifier(token).exists())
                .anyMatch(token -> token.outwards()
                        .noneMatch(node -> node.field.equals("body")
                                && Scopes.isScope(node.parent())
                                && !node.parent().is("class_definition")));
        if (early && !hoisted) {
            throw new Refused(
                    "%s uses %s as it loads, so it cannot go at the end. Move it by edits.".formatted(to, name));
        }
    }

    private void requireFree(String wanted) {
        if (!into.source().declared(wanted).isEmpty()
                || into.findImport(one -> one.local().equals(wanted) && one.isTopLevel())
                        .isPresent()) {
            throw new Refused("%s already has something named %s. Rename one of them first.".formatted(to, wanted));
        }
    }

    private boolean isFrom(ParsedFile source, Import one, String path) {
        return project.modules.means(source.path, one.module(), path);
    }

    private boolean isMoved(Node token) {
        return moved.stream().anyMatch(one -> one.statement().holds(token));
    }

    private static String head(String dotted) {
        return dotted.split("\\.", 2)[0];
    }
}
