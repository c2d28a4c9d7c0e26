package dev.precedent.syntax;

import java.util.ArrayList;
import java.util.List;

/// Reads the import statements of every language into one shape.
final class Imports {
    private final List<Import> found = new ArrayList<>();

    private Imports() {}

    static List<Import> of(ParsedFile source) {
        Imports imports = new Imports();
        for (Node node : source.root.all(any -> any.named)) {
            switch (source.family) {
                case SCRIPT -> imports.script(node);
                case PYTHON -> imports.python(node);
                case JAVA -> imports.java(node);
                case GO -> imports.go(node);
                case RUST -> imports.rust(node);
                case STYLE -> imports.style(node);
                case PAGE, DATA -> {}
            }
        }
        return imports.found;
    }

    /// Whether a value is `require('x')`, `await import('x')` or a property of one.
    static boolean isLoaded(Node value) {
        Node whole = value.is("member_expression") ? value.get("object") : value;
        return loaded(whole.is("await_expression") ? whole.firstPart() : whole).exists();
    }

    private static Node loaded(Node call) {
        if (!call.is("call_expression")) {
            return Node.NONE;
        }
        Node function = call.get("function");
        Node argument = call.get("arguments").firstPart();
        return (function.spells("require") || function.is("import")) && argument.is("string") ? argument : Node.NONE;
    }

    private void add(Node statement, Node item, Node specifier, Node taken, String local) {
        found.add(new Import(statement, item, specifier, specifier.unquoted(), taken, local));
    }

    private void script(Node node) {
        if (loaded(node).exists()) {
            call(node, loaded(node));
        }
        if (!node.is("import_statement", "export_statement")) {
            return;
        }
        Node from = node.get("source").or(node.ofType("import_require_clause").get("source"));
        if (!from.exists()) {
            return;
        }
        int before = found.size();
        for (Node item : node.all(part -> part.named)) {
            if (item.is("import_specifier", "export_specifier")) {
                add(
                        node,
                        item,
                        from,
                        item.get("name"),
                        item.get("alias").or(item.get("name")).text());
            } else if (item.is("namespace_import", "namespace_export", "import_require_clause")) {
                add(node, item, from, Node.NONE, item.firstPart().text());
            } else if (item.isIdentifier() && item.parent().is("import_clause")) {
                add(node, item, from, Node.NONE, item.text());
            }
        }
        if (found.size() == before) {
            add(node, node, from, Node.NONE, node.ofType("*").text());
        }
    }

    private void call(Node call, Node from) {
        Node value = call.parent().is("await_expression") ? call.parent() : call;
        Node property = value.field.equals("object") ? value.parent().get("property") : Node.NONE;
        Node holder = property.exists() ? value.parent().parent() : value.parent();
        if (holder.is("variable_declarator")) {
            bind(holder.parent(), holder.get("name"), from, property);
        } else if (property.spells("then") && holder.is("call_expression")) {
            Node callback = holder.get("arguments").firstPart();
            Node parameter = callback.get("parameters").firstPart();
            bind(holder, callback.get("parameter").or(parameter.get("pattern")).or(parameter), from, Node.NONE);
        } else {
            boolean handedOn = holder.is("spread_element") || Exports.isTable(holder.get("left"));
            add(call, call, from, Node.NONE, handedOn && !property.exists() ? Import.EVERYTHING : "");
        }
    }

    private void bind(Node statement, Node pattern, Node from, Node property) {
        if (!pattern.is("object_pattern")) {
            add(
                    statement,
                    pattern.parent().is("variable_declarator") ? pattern.parent() : pattern,
                    from,
                    property,
                    pattern.text());
            return;
        }
        for (Node item : pattern.parts()) {
            Node taken = item.get("key").or(item.get("left")).or(item);
            add(
                    statement,
                    item,
                    from,
                    property.or(taken),
                    item.get("value").or(taken).text());
        }
    }

    private void python(Node node) {
        if (!node.is("import_statement", "import_from_statement", "future_import_statement")) {
            return;
        }
        Node from = node.get("module_name").or(node.ofType("__future__"));
        for (Node item : node.parts()) {
            Node name = item.get("name").or(item);
            String local = item.get("alias").or(name).text();
            if (item.is("wildcard_import")) {
                add(node, item, from, Node.NONE, Import.EVERYTHING);
            } else if (item.field.equals("name")) {
                add(node, item, from.or(name), from.exists() ? name.firstPart() : Node.NONE, local);
            }
        }
    }

    private void java(Node node) {
        if (node.is("import_declaration")) {
            Node path = node.firstPart();
            if (node.ofType("asterisk").exists()) {
                add(node, node, path, Node.NONE, Import.EVERYTHING);
            } else {
                add(
                        node,
                        node,
                        path.get("scope"),
                        path.get("name"),
                        path.get("name").text());
            }
        }
    }

    private void go(Node node) {
        if (node.is("import_spec")) {
            Node from = node.get("path");
            String local = node.get("name").exists() ? node.get("name").text() : FilePaths.name(from.unquoted());
            add(node.parent().is("import_spec_list") ? node : node.parent(), node, from, Node.NONE, local);
        }
    }

    /// The module is the last step of the path.
    private void rust(Node node) {
        boolean listed = node.parent().is("use_list") || node.place().equals("use_declaration.argument");
        if (!listed || node.isComment() || node.is("scoped_use_list", "use_list")) {
            return;
        }
        Node statement = node.within("use_declaration");
        Node around = node.parent().parent().get("path");
        if (node.is("use_wildcard")) {
            Node from = node.firstPart().or(around);
            add(statement, node, from.get("name").or(from), Node.NONE, Import.EVERYTHING);
            return;
        }
        Node path = node.is("use_as_clause") ? node.get("path") : node;
        Node from = path.get("path").or(around);
        Node taken = path.get("name").or(path);
        Node local = node.get("alias").or(taken.is("self") ? from.get("name").or(from) : taken);
        add(statement, node, from.get("name").or(from), taken, local.text());
    }

    private void style(Node node) {
        if (node.is("import_statement", "use_statement", "forward_statement")) {
            List<Node> strings = node.all(part -> part.is("string_value") && part.end > part.start);
            (strings.isEmpty()
                            ? node.all(part ->
                                    part.is("plain_value") && part.parent().is("arguments"))
                            : strings)
                    .forEach(from -> add(node, node, from, Node.NONE, ""));
        }
    }
}
