package dev.precedent.syntax;

import dev.precedent.engine.port.Worktree.Refused;
import dev.precedent.model.code.Rewrite;
import dev.precedent.model.code.Symbol;
import dev.precedent.model.docs.LineRange;
import java.util.List;
import java.util.Map;

/// Takes a declaration out of its file.
final class Removal {
    private Removal() {}

    static Rewrite of(ParsedProject project, Symbol symbol) {
        EditedFile draft = new EditedFile(project.parser, project.require(symbol.path()));
        remove(draft, symbol.name());
        return new Rewrite(Map.of(), Map.of(symbol.path(), draft.source().text), List.of());
    }

    /// Overloads go together.
    static void remove(EditedFile draft, String name) {
        ParsedFile source = draft.source();
        List<Declared> found = find(source, name);
        for (int left = found.size(); left > 0; left--) {
            cut(draft, find(draft.source(), name).getLast());
        }
        if (!source.declared(name).isEmpty()) {
            draft.dropExports(name);
        }
    }

    private static List<Declared> find(ParsedFile source, String name) {
        List<List<Declared>> groups = source.declaredAtAnyDepth()
                .map(owner -> named(owner.members(), name))
                .filter(group -> !group.isEmpty())
                .toList();
        List<Declared> top = named(source.declared(), name);
        if (top.isEmpty() && groups.isEmpty()) {
            if (source.family == Family.STYLE
                    && !named(source.declared(), "." + name).isEmpty()) {
                return named(source.declared(), "." + name);
            }
            throw Target.undeclared(source, name);
        }
        if (top.isEmpty() ? groups.size() > 1 : source.family == Family.GO && top.size() > 1) {
            throw new Refused("%s declares %s in several places. Remove the one you mean by an edit."
                    .formatted(source.path, name));
        }
        return top.isEmpty() ? groups.getFirst() : top;
    }

    private static List<Declared> named(List<Declared> declared, String name) {
        return declared.stream().filter(one -> one.name().equals(name)).toList();
    }

    private static void cut(EditedFile draft, Declared declared) {
        ParsedFile source = draft.source();
        Node statement = declared.statement();
        LineRange lines = source.lines(statement);
        Node head = statement;
        while (head.previous().is("decorator", "attribute_item")) {
            head = head.previous();
        }
        boolean shared = source.declaredAtAnyDepth()
                        .filter(one -> one.statement().equals(statement))
                        .count()
                > 1;
        if (shared || !Cuts.standsAlone(source, head.start, statement.end)) {
            throw new Refused("%s shares line %d of %s with other code. Remove it by an edit."
                    .formatted(declared.name(), source.line(statement.start), source.path));
        }
        Node before = statement.previous();
        if (source.family == Family.PYTHON
                && statement.parent().is("block")
                && statement.parent().parts().size() == 1) {
            draft.replace(
                    source.lineStart(lines.first()),
                    statement.end,
                    source.text.substring(source.lineStart(source.line(head.start)), head.start) + "pass");
        } else if (statement.is("enum_constant") && statement.next().is("enum_body_declarations")) {
            // The semicolon after Java's last constant must stay.
            draft.cut(new Cuts.Span(before.is(",") ? before.start : statement.start, statement.end));
        } else {
            draft.cut(Cuts.lines(source, lines));
            if (source.grammar == Grammar.JSON
                    && before.is(",")
                    && !statement.next().is(",")) {
                draft.cut(new Cuts.Span(before.start, before.end));
            }
        }
    }
}
