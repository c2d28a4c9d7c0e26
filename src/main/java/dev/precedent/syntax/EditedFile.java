package dev.precedent.syntax;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/// A file that is changed step by step, and parsed again after each.
final class EditedFile {
    private final Parser parser;
    private ParsedFile source;

    EditedFile(Parser parser, ParsedFile source) {
        this.parser = parser;
        this.source = source;
    }

    ParsedFile source() {
        return source;
    }

    void replace(int start, int end, String text) {
        source = parser.parse(source.path, source.text.substring(0, start) + text + source.text.substring(end))
                .orElseThrow();
    }

    void cut(Cuts.Span span) {
        replace(span.start(), span.end(), "");
    }

    void dropExports(String name) {
        for (List<Node> entries = Exports.entries(source, name);
                !entries.isEmpty();
                entries = Exports.entries(source, name)) {
            Node entry = entries.getFirst();
            Node list = entry.parent();
            if (entry.is("expression_statement")) {
                cut(Cuts.statement(source, entry));
            } else if (list.is("export_clause") && list.parts().size() == 1) {
                cut(Cuts.statement(source, list.parent()));
            } else {
                cut(Cuts.item(source, entry));
            }
        }
    }

    void dropImport(Import one) {
        Node item = one.item();
        if (source.imports().stream()
                        .filter(other -> other.statement().equals(one.statement()))
                        .count()
                == 1) {
            cut(Cuts.statement(source, one.statement()));
        } else {
            boolean last =
                    item.parent().is("named_imports") && item.parent().parts().size() == 1;
            cut(Cuts.item(source, last ? item.parent() : item));
        }
    }

    Optional<Import> findImport(Predicate<Import> test) {
        return source.imports().stream().filter(test).findFirst();
    }

    /// After the imports at the top, or else after the file's opening comment or docstring.
    void addImport(String statement) {
        List<Node> statements = source.imports().stream().map(Import::statement).toList();
        Node anchor = Node.NONE;
        for (Node part : source.root.parts()) {
            boolean directive = part.is("hash_bang_line")
                    || (part.is("expression_statement") && part.child(0).is("string"));
            if (!statements.contains(part) && !directive) {
                break;
            }
            anchor = part;
        }
        if (anchor.exists()) {
            int at = source.lineStart(source.lastLine(anchor) + 1);
            boolean ended = source.text.charAt(at - 1) == '\n';
            replace(at, at, (ended ? "" : "\n") + (statements.contains(anchor) ? "" : "\n") + statement + "\n");
        } else if (source.root.parts().isEmpty()) {
            append(statement + "\n");
        } else {
            int at = source.lineStart(source.lines(source.root.firstPart()).first());
            replace(at, at, statement + "\n" + gap());
        }
    }

    void append(String lines) {
        int end = source.text.stripTrailing().length();
        replace(end, source.text.length(), (end == 0 ? "" : "\n" + gap()) + lines);
    }

    private String gap() {
        return source.family == Family.PYTHON ? "\n\n" : "\n";
    }
}
