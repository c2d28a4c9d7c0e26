package dev.precedent.syntax;

import java.util.List;

/// The lists in which a module names what it offers: `__all__`, `export { }` and `module.exports`.
final class Exports {
    private Exports() {}

    static boolean isTable(Node node) {
        return node.spells("module.exports") || node.spells("exports");
    }

    /// The object that is assigned to `module.exports`.
    static boolean isObject(Node node) {
        return node.is("object") && isTable(node.parent().get("left"));
    }

    /// The entries that hand out a name of this file, whatever they call it.
    static List<Node> entries(ParsedFile source, String name) {
        if (source.family == Family.PYTHON) {
            return source.root.all(node -> node.is("string")
                    && node.ofType("string_content").spells(name)
                    && node.within("assignment", "augmented_assignment")
                            .get("left")
                            .spells("__all__"));
        }
        return source.identifiers(name).stream()
                .map(Exports::entry)
                .filter(Node::exists)
                .toList();
    }

    /// Whether a script lists something under this name.
    static boolean lists(ParsedFile source, String name) {
        return source.identifiers(name).stream().anyMatch(token -> {
            Node parent = token.parent();
            return isKey(token)
                    || (parent.is("export_specifier") && parent.last().equals(token));
        });
    }

    /// Whether a token is the outward name of a CommonJS export.
    static boolean isKey(Node token) {
        return isObject(token.parent())
                || (!token.field.equals("value") && isObject(token.parent().parent()))
                || isTable(IdentifierRoles.qualifier(token));
    }

    private static Node entry(Node token) {
        Node parent = token.parent();
        if (isObject(parent)) {
            return token;
        }
        if (token.place().equals("export_specifier.name")) {
            return parent.parent().parent().get("source").exists() ? Node.NONE : parent;
        }
        if (token.place().equals("pair.value") && isObject(parent.parent())) {
            return parent;
        }
        boolean assigned =
                token.field.equals("right") && isTable(parent.get("left").get("object"));
        return assigned ? parent.parent() : Node.NONE;
    }
}
