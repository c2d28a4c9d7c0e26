package dev.precedent.syntax;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/// Where in a file a name means a parameter or a local.
final class Scopes {
    private static final Set<String> BINDING_PLACES = Declarations.words("""
            variable_declarator.name required_parameter.pattern optional_parameter.pattern formal_parameters.
            arrow_function.parameter catch_clause.parameter for_in_statement.left function_declaration.name
            class_declaration.name type_parameter.name
            parameters. lambda_parameters. default_parameter.name typed_default_parameter.name typed_parameter.
            assignment.left for_statement.left for_in_clause.left as_pattern_target. named_expression.name
            function_definition.name class_definition.name
            formal_parameter.name catch_formal_parameter.name enhanced_for_statement.name lambda_expression.parameters
            inferred_parameters. resource.name instanceof_expression.name type_pattern.
            parameter_declaration.name variadic_parameter_declaration.name short_var_declaration.left range_clause.left
            var_spec.name const_spec.name
            parameter.pattern let_declaration.pattern let_condition.pattern for_expression.pattern closure_parameters.""");

    /// Places in a pattern, which binds if the pattern does.
    private static final Set<String> PATTERN_PLACES = Declarations.words("""
            object_pattern. array_pattern. pair_pattern.value rest_pattern. assignment_pattern.left
            object_assignment_pattern.left pattern_list. tuple_pattern. list_pattern. list_splat_pattern.
            dictionary_splat_pattern. expression_list. mut_pattern. reference_pattern. tuple_struct_pattern.""");

    private static final Set<String> FUNCTIONS = Declarations.words("""
            function_declaration generator_function_declaration function_expression generator_function arrow_function
            method_definition method_signature function_signature abstract_method_signature function_type
            function_definition lambda list_comprehension set_comprehension dictionary_comprehension
            generator_expression class_definition method_declaration constructor_declaration lambda_expression
            func_literal method_elem function_item function_signature_item closure_expression""");

    /// Python has none of these as scopes.
    private static final Set<String> BLOCKS = Declarations.words("""
            statement_block block constructor_body for_statement for_in_statement enhanced_for_statement catch_clause
            try_with_resources_statement for_expression""");

    private final Set<Node> scopes = new HashSet<>();
    private final boolean python;
    private boolean boundAtTop;

    Scopes(ParsedFile source, String name) {
        python = source.family == Family.PYTHON;
        Set<Node> global = new HashSet<>();
        List<Import> imports = source.imports().stream()
                .filter(one -> one.local().equals(name))
                .toList();
        for (Node token : source.identifiers(name)) {
            if (token.parent().is("global_statement")) {
                global.add(scopeOf(token));
            } else if (binds(token)
                    && imports.stream().noneMatch(one -> one.item().holds(token))) {
                scopes.add(scopeOf(token));
            }
        }
        boundAtTop = scopes.remove(Node.NONE);
        boundAtTop |= scopes.removeAll(global);
    }

    static boolean isScope(Node node) {
        return FUNCTIONS.contains(node.type);
    }

    static boolean binds(Node token) {
        Node pattern = token;
        while (PATTERN_PLACES.contains(pattern.place())) {
            pattern = pattern.parent();
        }
        return BINDING_PLACES.contains(pattern.place());
    }

    boolean isBoundAtTop() {
        return boundAtTop;
    }

    boolean shadow(Node token) {
        return !scopes.isEmpty() && shadowing(token).exists();
    }

    /// The innermost scope that gives the token a meaning of its own.
    Node shadowing(Node token) {
        boolean innermost = true;
        for (Node scope = scopeOf(token); scope.exists(); scope = around(scope)) {
            // A Python method does not see the names of its class.
            if (scopes.contains(scope) && (innermost || !scope.is("class_definition"))) {
                return scope;
            }
            innermost = false;
        }
        return Node.NONE;
    }

    private Node scopeOf(Node token) {
        Node scope = around(token);
        boolean ownName = token.field.equals("name") && token.parent().equals(scope) && isScope(scope);
        boolean pythonDefault = python
                && !binds(token)
                && scope.get("parameters").exists()
                && scope.get("parameters").holds(token);
        return ownName || pythonDefault ? around(scope) : scope;
    }

    private Node around(Node node) {
        return node.parent()
                .outwards()
                .filter(outer -> isScope(outer) || (!python && BLOCKS.contains(outer.type)))
                .findFirst()
                .orElse(Node.NONE);
    }
}
