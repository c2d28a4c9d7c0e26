package dev.precedent.syntax;

import dev.precedent.engine.port.Worktree.Refused;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/// Points the files that take a declaration from its old file at its new one.
final class Importers {
    private final ParsedProject project;
    private final ParsedFile origin;
    private final String name;
    private final String to;
    private final NameReach reach;

    Importers(ParsedProject project, ParsedFile origin, String name, String to) {
        this.project = project;
        this.origin = origin;
        this.name = name;
        this.to = to;
        this.reach = new NameReach(project, origin, name, false);
    }

    /// Returns the new texts, apart from the destination's.
    Map<String, String> corrected(EditedFile destination) {
        Map<String, String> texts = new TreeMap<>();
        if (destination
                .findImport(one -> one.takes(name) && isFromOrigin(destination.source(), one))
                .isPresent()) {
            throw new Refused("%s imports %s under another name. Change that first.".formatted(to, name));
        }
        unqualify(destination);
        for (ParsedFile source : project.mayImport(origin.path)) {
            if (source.family == origin.family && !source.path.equals(origin.path) && !source.path.equals(to)) {
                EditedFile draft = new EditedFile(project.parser, source);
                correct(draft, new Dialect(project.modules, source));
                if (!draft.source().text.equals(source.text)) {
                    texts.put(source.path, draft.source().text);
                }
            }
        }
        return texts;
    }

    private void correct(EditedFile draft, Dialect dialect) {
        ParsedFile source = draft.source();
        // From the last to the first, so that the earlier ones keep their places.
        for (Import old : source.imports().reversed()) {
            if (old.takes(name) && isFromOrigin(source, old)) {
                draft.findImport(one -> one.taken().start == old.taken().start)
                        .ifPresent(one -> redirect(draft, dialect, one));
            }
        }
        Optional<Import> wildcard = draft.findImport(one -> one.isWildcard() && isFromOrigin(source, one));
        boolean qualified = unqualify(draft);
        String specifier = dialect.specifier(source.path, to);
        if (wildcard.filter(Import::isReexport).isPresent()
                && origin.declared(name).getFirst().statement().is("export_statement")) {
            draft.addImport(dialect.reexportOf(name, specifier));
        }
        boolean wanted = wildcard.filter(one -> !one.isReexport()).isPresent()
                && reach.isProvidedBy(source)
                && (!source.identifiers(name).isEmpty() || Modules.standsForFolder(source.path));
        if ((qualified || wanted)
                && draft.findImport(one -> one.local().equals(name) && !one.isReexport())
                        .isEmpty()) {
            draft.addImport(dialect.importOf(name, specifier));
            if (wanted) {
                dialect.export(draft, name);
            }
        }
    }

    private void redirect(EditedFile draft, Dialect dialect, Import one) {
        ParsedFile source = draft.source();
        Modules.Found found = project.modules.resolve(source.path, one.module()).orElseThrow();
        String specifier = dialect.respell(one, found, source.path, to);
        if (source.imports().stream()
                        .filter(other -> other.specifier().equals(one.specifier()))
                        .count()
                == 1) {
            int quote = dialect.isPython() ? 0 : 1;
            draft.replace(one.specifier().start + quote, one.specifier().end - quote, specifier);
            return;
        }
        Node statement = one.statement();
        if (!source.startsLine(statement.start)
                || (!dialect.isPython() && statement.text().contains("import("))) {
            throw new Refused(
                    "%s imports %s in a way that cannot be corrected. Move it by edits.".formatted(source.path, name));
        }
        String indent = source.text.substring(source.lineStart(source.line(statement.start)), statement.start);
        int end = source.lineStart(source.lastLine(statement))
                + source.lineText(source.lastLine(statement)).length();
        draft.replace(end, end, "\n" + indent + dialect.alone(one, specifier));
        draft.findImport(same -> same.taken().start == one.taken().start).ifPresent(draft::dropImport);
    }

    /// Turns `module.name` into `name`.
    private boolean unqualify(EditedFile draft) {
        ParsedFile source = draft.source();
        List<Node> tokens = source.identifiers(name).stream()
                .filter(token ->
                        source.imports().stream().noneMatch(one -> one.item().holds(token)))
                .filter(token ->
                        reach.isModule(source, IdentifierRoles.qualifier(token).or(MemberUses.unpacked(token))))
                .toList();
        Scopes scopes = new Scopes(source, name);
        for (Node token : tokens.reversed()) {
            boolean taken = !source.path.equals(to) && !source.declared(name).isEmpty();
            if (taken
                    || scopes.shadow(token)
                    || !IdentifierRoles.qualifier(token).exists()) {
                throw new Refused("%s has its own %s. Rename that first.".formatted(source.path, name));
            }
            draft.replace(IdentifierRoles.qualifier(token).start, token.start, "");
        }
        return !tokens.isEmpty();
    }

    private boolean isFromOrigin(ParsedFile source, Import one) {
        return project.modules.means(source.path, one.module(), origin.path);
    }
}
