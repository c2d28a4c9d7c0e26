package dev.precedent.syntax;

/// One name that a file takes from a module, or the module alone.
///
/// @param item this name's part of the statement
/// @param specifier where the module is spelled
/// @param taken the token of the name in that module, or none if the module is taken whole
/// @param local what this file calls it: [#EVERYTHING] for a wildcard, and empty if nothing is bound
record Import(Node statement, Node item, Node specifier, String module, Node taken, String local) {
    static final String EVERYTHING = "*";

    /// Bounds the climb from an import that lies deep in a tree.
    private static final int NEAR_THE_TOP = 8;

    boolean isWildcard() {
        return local.equals(EVERYTHING);
    }

    boolean takes(String name) {
        return taken.spells(name);
    }

    /// It hands the name on without binding it here.
    boolean isReexport() {
        return statement.is("export_statement");
    }

    boolean isDefault() {
        return item.parent().is("import_clause") && item.isIdentifier();
    }

    boolean isTopLevel() {
        return statement
                        .outwards()
                        .limit(NEAR_THE_TOP)
                        .anyMatch(node -> !node.parent().exists())
                && statement.outwards().noneMatch(Scopes::isScope)
                && !statement.is("call_expression");
    }
}
