package dev.precedent.syntax;

import dev.precedent.model.code.Declaration.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// Finds what a file declares. The grammars name their nodes distinctly enough to share one table.
final class Declarations {
    /// What lies deeper is left out, so that nothing that walks an outline can overflow its stack.
    private static final int DEEPEST = 200;

    private static final Map<String, Kind> CODE = kinds(Map.of(
            Kind.FUNCTION, """
            function_declaration generator_function_declaration function_signature method_definition method_signature
            abstract_method_signature function_definition method_declaration constructor_declaration
            compact_constructor_declaration annotation_type_element_declaration method_elem function_item
            function_signature_item macro_definition""",
            Kind.TYPE, """
            class_declaration abstract_class_declaration interface_declaration enum_declaration type_alias_declaration
            internal_module module class_definition record_declaration annotation_type_declaration type_spec type_alias
            struct_item enum_item union_item trait_item type_item impl_item mod_item associated_type
            type_alias_statement""",
            Kind.VARIABLE, """
            variable_declarator public_field_definition field_definition property_signature enum_assignment
            property_identifier assignment assignment_expression enum_constant var_spec const_spec field_declaration
            const_item static_item enum_variant""",
            Kind.KEY, "pair shorthand_property_identifier"));

    /// They are part of the declaration inside them.
    private static final Set<String> WRAPPERS = words("""
            export_statement lexical_declaration variable_declaration ambient_declaration expression_statement
            decorated_definition field_declaration constant_declaration var_declaration const_declaration
            type_declaration""");

    /// They hold declarations of the scope around them.
    private static final Set<String> GROUPS = words("ERROR enum_body_declarations var_spec_list");

    private static final Set<String> PYTHON_GROUPS =
            words("if_statement elif_clause else_clause try_statement except_clause finally_clause block");

    private static final Set<String> FUNCTION_VALUES =
            words("arrow_function function_expression generator_function lambda");

    private final Family family;

    private Declarations(Family family) {
        this.family = family;
    }

    static List<Declared> of(ParsedFile source) {
        return switch (source.family) {
            case STYLE, PAGE, DATA -> Blocks.of(source);
            default -> new Declarations(source.family).inside(source.root, 0);
        };
    }

    static Set<String> words(String table) {
        return Set.of(table.strip().split("\\s+", -1));
    }

    private static Map<String, Kind> kinds(Map<Kind, String> table) {
        Map<String, Kind> kinds = new HashMap<>();
        table.forEach((kind, types) -> words(types).forEach(type -> kinds.put(type, kind)));
        return Map.copyOf(kinds);
    }

    private List<Declared> inside(Node container, int depth) {
        List<Declared> found = new ArrayList<>();
        container.parts().forEach(part -> collect(part, part, depth + 1, found));
        return found;
    }

    private void collect(Node node, Node statement, int depth, List<Declared> found) {
        if (depth > DEEPEST) {
            return;
        }
        Kind kind = CODE.get(node.type);
        if (GROUPS.contains(node.type) || (family == Family.PYTHON && PYTHON_GROUPS.contains(node.type))) {
            found.addAll(inside(node, depth));
        } else if (WRAPPERS.contains(node.type) && !node.get("name").exists()) {
            if (node.is("export_statement") && node.get("value").exists()) {
                Node value = node.get("value");
                if (!value.isIdentifier()) {
                    found.add(declared(Kind.VARIABLE, node.ofType("default"), node, statement, depth));
                }
            } else if (node.ofType("(").exists()) {
                found.addAll(inside(node, depth));
            } else {
                node.parts().forEach(part -> collect(part, statement, depth + 1, found));
            }
        } else if (node.is("assignment_expression") && node.get("left").spells("module.exports")) {
            inside(node.get("right").is("object") ? node.get("right") : Node.NONE, depth).stream()
                    .filter(entry -> entry.kind() == Kind.FUNCTION)
                    .forEach(found::add);
        } else if (kind != null && !Imports.isLoaded(node.get("value"))) {
            names(node).forEach(id -> found.add(declared(kind, id, node, statement, depth)));
        }
    }

    private static List<Node> names(Node node) {
        return switch (node.type) {
            case "property_identifier", "shorthand_property_identifier" -> List.of(node);
            case "pair" -> List.of(node.get("key"));
            case "field_definition" -> List.of(node.get("property"));
            case "impl_item" -> List.of(node.get("type").get("type").or(node.get("type")));
            case "type_alias_statement" ->
                node.get("left").all(Node::isIdentifier).stream().limit(1).toList();
            case "assignment_expression" ->
                Exports.isTable(node.get("left").get("object"))
                                && !node.get("right").isIdentifier()
                        ? List.of(node.get("left").get("property"))
                        : List.of();
            case "assignment" -> bound(node.get("left"));
            case "variable_declarator" -> bound(node.get("name"));
            default ->
                node.parts().stream().filter(part -> part.field.equals("name")).toList();
        };
    }

    private static List<Node> bound(Node pattern) {
        return pattern.all(token -> token.isIdentifier() && Scopes.binds(token));
    }

    private Declared declared(Kind plain, Node id, Node node, Node statement, int depth) {
        Node value = node.get("value").or(node.get("right"));
        if (value.is("as_expression", "satisfies_expression")) {
            value = value.firstPart();
        }
        Kind kind = FUNCTION_VALUES.contains(value.type) ? Kind.FUNCTION : value.is("class") ? Kind.TYPE : plain;
        Node body = node.get("body").or(value.get("body"));
        if (value.is("object", "object_type") && id.parent().holds(value)) {
            body = value;
        } else if (node.is("type_spec")) {
            Node type = node.get("type");
            body = type.is("interface_type") ? type : type.ofType("field_declaration_list");
        }
        List<Declared> members = kind != Kind.FUNCTION
                ? inside(body, depth)
                : node.within("class_body", "object").exists() ? List.of() : returnedMethods(body, depth);
        return new Declared(kind, id.unquoted(), id, node, statement, body, members);
    }

    /// A script's factory stands for a class: the methods of the object that it returns are called from outside.
    private List<Declared> returnedMethods(Node body, int depth) {
        Node returned = body.is("parenthesized_expression")
                ? body.firstPart()
                : body.ofType("return_statement").firstPart();
        return inside(returned.is("object") ? returned : Node.NONE, depth).stream()
                .filter(entry -> entry.kind() == Kind.FUNCTION)
                .toList();
    }
}
