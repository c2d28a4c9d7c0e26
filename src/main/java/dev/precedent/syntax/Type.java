package dev.precedent.syntax;

import dev.precedent.model.code.Declaration.Kind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/// Something that has members: a type, an object, or a Go method or Rust `impl` block as a part of its type.
record Type(ParsedFile source, Declared declared) {
    private static final Set<String> HERITAGE = Declarations.words(
            "class_heritage extends_type_clause superclass super_interfaces extends_interfaces argument_list");

    static Stream<Type> in(ParsedFile source) {
        return source.declaredAtAnyDepth()
                .filter(one -> one.addsToType() || !one.members().isEmpty() || one.kind() == Kind.TYPE)
                .map(one -> new Type(source, one));
    }

    static Optional<Type> around(List<Type> types, Node token) {
        return types.stream().filter(type -> type.declared.node().holds(token)).reduce((_, inner) -> inner);
    }

    static boolean isSelf(Node receiver) {
        return Stream.of("this", "self", "cls", "Self", "super", "super()").anyMatch(receiver::spells);
    }

    String name() {
        List<Node> receiver = declared.node().get("receiver").all(node -> node.is("type_identifier"));
        return receiver.isEmpty() ? declared.name() : receiver.getFirst().text();
    }

    List<String> supertypes() {
        return declared.node().parts().stream()
                .filter(part -> HERITAGE.contains(part.type) || part.field.equals("trait"))
                .flatMap(part -> part.all(Node::isIdentifier).stream())
                .filter(token ->
                        !token.next().is(".") && !token.within("type_arguments").exists())
                .map(Node::text)
                .toList();
    }

    /// The tokens that declare a member, with the fields that are only assigned or are a constructor's parameters.
    List<Node> members(String name) {
        if (declared.node().get("receiver").exists()) {
            return declared.name().equals(name) ? List.of(declared.id()) : List.of();
        }
        List<Node> listed = declared.members().stream()
                .filter(one -> one.name().equals(name)
                        && !one.isConstructor()
                        && one.id().isIdentifier())
                .map(Declared::id)
                .toList();
        if (!listed.isEmpty()) {
            return listed;
        }
        return source.identifiers(name).stream()
                .filter(token -> declared.node().holds(token) && (isAssignedField(token) || isParameterField(token)))
                .limit(1)
                .toList();
    }

    boolean has(String name) {
        return !members(name).isEmpty();
    }

    private boolean isAssignedField(Node token) {
        Node target =
                token.parent().parent().is("pattern_list") ? token.parent().parent() : token.parent();
        return (source.grammar == Grammar.JAVASCRIPT || source.family == Family.PYTHON)
                && isSelf(IdentifierRoles.qualifier(token))
                && target.field.equals("left")
                && target.parent().is("assignment", "assignment_expression");
    }

    static boolean isParameterField(Node token) {
        Node parameter = token.parent();
        return Scopes.binds(token)
                && (parameter.parent().parent().is("record_declaration")
                        || (parameter.is("required_parameter", "optional_parameter")
                                && parameter
                                        .ofType("accessibility_modifier", "readonly")
                                        .exists()));
    }
}
