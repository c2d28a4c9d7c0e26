package dev.precedent.syntax;

import dev.precedent.syntax.Modules.Found;
import java.util.List;
import java.util.Optional;

/// How a file writes its imports and exports, so that new ones look the same.
record Dialect(Modules modules, ParsedFile model) {
    boolean isPython() {
        return model.family == Family.PYTHON;
    }

    boolean isCommonJs() {
        return model.family == Family.SCRIPT
                && !model.root.ofType("import_statement", "export_statement").exists()
                && (model.path.endsWith(".cjs")
                        || !model.identifiers("exports").isEmpty()
                        || !model.identifiers("require").isEmpty());
    }

    /// How a file names another.
    String specifier(String importer, String path) {
        Optional<String> relative = model.imports().stream()
                .map(Import::module)
                .filter(one -> one.startsWith("."))
                .findFirst();
        if (isPython()) {
            String root = model.imports().stream()
                    .flatMap(one -> modules.resolve(model.path, one.module()).stream())
                    .map(Found::base)
                    .findFirst()
                    .orElseGet(() -> modules.pythonRoot(model.path));
            return PythonMove.moduleName(modules, importer, path, root, relative.isPresent());
        }
        String extension = FilePaths.extension(path);
        // Node's own ES modules need the ending. TypeScript and require do not.
        boolean spelled = !List.of("ts", "tsx", "js", "jsx").contains(extension)
                || relative.map(one -> Grammar.of(one).isPresent()).orElse(extension.equals("js") && !isCommonJs());
        boolean compiled = relative.filter(one -> one.endsWith("ts")).isEmpty();
        String ending =
                !spelled ? "" : "." + (compiled ? extension.replace("tsx", "js").replace("ts", "js") : extension);
        return FilePaths.relative(FilePaths.folder(importer), FilePaths.withoutExtension(path)) + ending;
    }

    /// An import's specifier as it would be for another importer or another target.
    String respell(Import one, Found found, String importer, String path) {
        return isPython()
                ? PythonMove.moduleName(
                        modules, importer, path, found.base(), one.module().startsWith("."))
                : Links.respell(one.module(), found, model.path, importer, path);
    }

    String importOf(String name, String specifier) {
        if (isPython()) {
            return "from %s import %s".formatted(specifier, name);
        }
        return (isCommonJs() ? "const { %s } = require(%s)" : "import { %s } from %s")
                        .formatted(name, quoted(specifier))
                + end();
    }

    String reexportOf(String name, String specifier) {
        return "export { %s } from %s".formatted(name, quoted(specifier)) + end();
    }

    /// A statement that takes just this one name, in the same way, from a specifier.
    String alone(Import one, String specifier) {
        Node statement = one.statement();
        String item = one.item().text();
        if (statement.is("import_statement") && isPython()) {
            return "import " + item;
        }
        if (isPython() || one.item().parent().is("object_pattern")) {
            return isPython()
                    ? importOf(item, specifier)
                    : "const { %s } = require(%s)".formatted(item, quoted(specifier)) + end();
        }
        if (one.item().is("variable_declarator", "import_require_clause")) {
            return statement.child(0).text() + " "
                    + item.replace(one.specifier().text(), quoted(specifier)) + end();
        }
        String keyword = statement.child(0).text() + (statement.ofType("type").exists() ? " type" : "");
        return "%s %s from %s".formatted(keyword, one.taken().exists() ? "{ " + item + " }" : item, quoted(specifier))
                + end();
    }

    /// Makes a top-level declaration importable, if it is not yet.
    void export(EditedFile draft, String name) {
        ParsedFile source = draft.source();
        if (isPython() || Exports.lists(source, name)) {
            return;
        }
        if (!isCommonJs()) {
            source.declared(name).reversed().stream()
                    .map(Declared::statement)
                    .filter(statement -> !statement.is("export_statement"))
                    .forEach(statement -> draft.replace(statement.start, statement.start, "export "));
            return;
        }
        List<Node> tables = source.root.all(Exports::isObject);
        if (tables.isEmpty()) {
            boolean first = source.identifiers("exports").isEmpty();
            draft.append(
                    (first ? "module.exports = { %s }" : "module.exports.%1$s = %1$s").formatted(name) + end() + "\n");
        } else if (tables.getFirst().parts().isEmpty()) {
            draft.replace(tables.getFirst().start, tables.getFirst().end, "{ " + name + " }");
        } else {
            Node last = tables.getFirst().parts().getLast();
            String space = source.startsLine(last.start)
                    ? source.text.substring(source.lineStart(source.line(last.start)) - 1, last.start)
                    : " ";
            draft.replace(last.end, last.end, "," + space + name);
        }
    }

    private String quoted(String specifier) {
        String quote =
                model.imports().stream().anyMatch(one -> one.specifier().text().startsWith("\"")) ? "\"" : "'";
        return quote + specifier + quote;
    }

    private String end() {
        return model.text.contains(";") || model.imports().isEmpty() ? ";" : "";
    }
}
