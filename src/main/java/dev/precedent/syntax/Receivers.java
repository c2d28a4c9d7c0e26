package dev.precedent.syntax;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/// What a file says of the type of the `a` in `a.b`.
final class Receivers {
    private static final Set<String> LITERALS = Declarations.words("""
            array string template_string regex list dictionary set tuple list_comprehension dictionary_comprehension
            string_literal""");

    private Receivers() {}

    /// The token that declares a variable or a field, if this file has it.
    static Node declaration(ParsedFile source, Node receiver) {
        Node token = receiver.isIdentifier() ? receiver : receiver.last();
        if (!token.isIdentifier()) {
            return Node.NONE;
        }
        String name = token.text();
        Node scope = token.equals(receiver) ? new Scopes(source, name).shadowing(token) : Node.NONE;
        if (scope.exists()) {
            return source.identifiers(name).stream()
                    .filter(other -> scope.holds(other) && Scopes.binds(other))
                    .findFirst()
                    .orElse(Node.NONE);
        }
        boolean field =
                token.equals(receiver) ? source.family == Family.JAVA : Type.isSelf(IdentifierRoles.qualifier(token));
        if (field) {
            return Type.around(Type.in(source).toList(), token)
                    .flatMap(type -> type.members(name).stream().findFirst())
                    .orElse(Node.NONE);
        }
        return token.equals(receiver)
                ? source.declared(name).stream().map(Declared::id).findFirst().orElse(Node.NONE)
                : Node.NONE;
    }

    /// The names in its written type or its constructor, the outermost first. A literal has a type but no names.
    static Optional<List<String>> typeNames(ParsedFile source, Node receiver) {
        Node declaration = declaration(source, receiver);
        if (!declaration.exists()) {
            return made(receiver);
        }
        Node holder = declaration.parent();
        if (holder.is("attribute", "member_expression", "expression_list")) {
            holder = holder.parent();
        }
        Node type = holder.get("type")
                .or(holder.is("variable_declarator") ? holder.parent().get("type") : Node.NONE);
        if (type.exists() && !type.spells("var")) {
            return Optional.of(names(type));
        }
        Node value = holder.get("value").or(holder.get("right"));
        return made(value.is("expression_list") ? value.firstPart() : value);
    }

    private static Optional<List<String>> made(Node expression) {
        Node value =
                expression.is("unary_expression", "parenthesized_expression") ? expression.firstPart() : expression;
        if (LITERALS.contains(value.type)) {
            return Optional.of(List.of());
        }
        if (value.get("function").spells("inject")) {
            return Optional.of(names(value.get("arguments")));
        }
        if (value.is("new_expression", "object_creation_expression", "composite_literal", "struct_expression")) {
            return Optional.of(
                    names(value.get("constructor").or(value.get("type")).or(value.get("name"))));
        }
        // Python and Rust construct with a plain call, and their types have capitals.
        Node callee = value.get("function");
        Node type = value.is("call") ? callee.get("attribute").or(callee) : callee.get("path");
        return type.isIdentifier() && Character.isUpperCase(type.text().charAt(0))
                ? Optional.of(List.of(type.text()))
                : Optional.empty();
    }

    private static List<String> names(Node type) {
        return type
                .all(node ->
                        (node.isIdentifier() && !node.next().is(".", "::")) || node.is("string_content", "array_type"))
                .stream()
                .map(Node::text)
                .toList();
    }
}
