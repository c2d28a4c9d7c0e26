package dev.precedent.syntax;

import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/// What an identifier is, judged by what stands around it.
final class IdentifierRoles {
    private static final Pattern COMPOUND =
            Pattern.compile("[\\p{L}\\d](?:\\p{Lu}\\p{Ll}|[_-]+[\\p{L}\\d])|\\p{Ll}\\p{Lu}");

    private static final Set<String> KEY_PLACES =
            Declarations.words("keyword_argument.name element_value_pair.key export_specifier.alias");

    private IdentifierRoles() {}

    /// The `a` of `a.b`, `a?.b` or `a::b`.
    static Node qualifier(Node token) {
        Node before = token.previous();
        while (before.isComment() || before.is("type_arguments")) {
            before = before.previous();
        }
        if (!before.is(".", "?.", "optional_chain", "::")) {
            return Node.NONE;
        }
        Node qualifier = before.previous();
        while (qualifier.isComment()) {
            qualifier = qualifier.previous();
        }
        return qualifier;
    }

    /// The name of a property or an argument, which no scope resolves.
    static boolean isKey(Node token) {
        if (token.parent().place().equals("keyed_element.key")) {
            return !token.within("composite_literal").get("type").is("map_type", "array_type", "slice_type");
        }
        return token.is(
                        "property_identifier",
                        "private_property_identifier",
                        "field_identifier",
                        "statement_identifier")
                || KEY_PLACES.contains(token.place());
    }

    static boolean isBare(Node token) {
        return !qualifier(token).exists() && !isKey(token);
    }

    /// Both a key and a variable, as in `{ total }`.
    static boolean isShorthand(Node token) {
        return token.type.startsWith("shorthand_") || token.parent().is("shorthand_field_initializer");
    }

    /// Whether a name cannot be an ordinary word.
    static boolean isCompound(String name) {
        return COMPOUND.matcher(name).find();
    }

    /// Where a name stands as a whole word.
    ///
    /// @param dashed whether a dash continues a word, as in a style sheet
    static List<Integer> words(String text, String name, boolean dashed) {
        if (!text.contains(name)) {
            return List.of();
        }
        String letter = dashed ? "[\\p{L}\\d_-]" : "[\\p{L}\\d_]";
        String before = name.startsWith(".") || name.startsWith("$") ? "" : "(?<!" + letter + ")";
        return Pattern.compile(before + Pattern.quote(name) + "(?!" + letter + ")")
                .matcher(text)
                .results()
                .map(MatchResult::start)
                .toList();
    }
}
