package dev.precedent.syntax;

import dev.precedent.model.code.Declaration.Kind;
import java.util.List;
import java.util.stream.Stream;

/// A declaration with its nodes.
///
/// @param id the token that names it
/// @param statement the node with whatever wraps it, such as `export const`
record Declared(Kind kind, String name, Node id, Node node, Node statement, Node body, List<Declared> members) {
    Stream<Declared> withMembers() {
        return Stream.concat(Stream.of(this), members.stream().flatMap(Declared::withMembers));
    }

    /// Go's methods and Rust's `impl` blocks stand at the top level, but add no name to it.
    boolean addsToType() {
        return node.is("impl_item") || node.get("receiver").exists();
    }

    boolean isTopLevel(String wanted) {
        return name.equals(wanted) && !addsToType();
    }

    boolean isConstructor() {
        return node.is("constructor_declaration", "compact_constructor_declaration");
    }
}
