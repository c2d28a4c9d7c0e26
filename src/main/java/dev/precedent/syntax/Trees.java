package dev.precedent.syntax;

import dev.precedent.model.Words;
import dev.precedent.model.code.Piece;
import dev.precedent.model.code.Piece.Role;
import dev.precedent.model.code.Tree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Makes a [Tree] of a parsed file, giving each token the role that it has in every language.
final class Trees {
    private static final Set<String> STRINGS = Set.of(
            "string",
            "template_string",
            "string_literal",
            "string_value",
            "raw_string_literal",
            "interpreted_string_literal",
            "char_literal",
            "character_literal",
            "rune_literal",
            "regex",
            "quoted_attribute_value",
            "attribute_value",
            "double_quote_scalar",
            "single_quote_scalar");
    private static final Set<String> INTERPOLATIONS = Set.of("interpolation", "template_substitution");
    private static final Set<String> TEXTS = Set.of("jsx_text", "text", "raw_text", "block_scalar");
    private static final Set<String> DECLARATIONS = Set.of(
            "function_declaration",
            "generator_function_declaration",
            "method_definition",
            "class_declaration",
            "function_definition",
            "class_definition",
            "decorated_definition",
            "method_declaration",
            "constructor_declaration",
            "record_declaration",
            "interface_declaration",
            "enum_declaration",
            "function_item",
            "impl_item",
            "struct_item",
            "type_declaration",
            "rule_set",
            "mixin_statement");
    private static final Set<String> CHOSEN = Set.of(
            "identifier",
            "shorthand_property_identifier",
            "shorthand_property_identifier_pattern",
            "statement_identifier",
            "variable",
            "id_name",
            "this",
            "self");

    /// The parents whose `name` is used, and not declared.
    private static final Pattern USES_ITS_NAME = Pattern.compile(
            "method_invocation|keyword_argument|import_specifier|generic_type|(jsx_|scoped_|nested_).*|.*annotation");

    /// Splits what a grammar leaves in one lump, as it does with the parts of a stylesheet's value.
    private static final Pattern LUMP = Pattern.compile(
            "(?<comment>//.*|/\\*(?s:.*?)\\*/)|(?<string>\"[^\"\\n]*+\"|'[^'\\n]*+')|(?<color>#\\p{XDigit}{3,8}\\b)"
                    + "|(?<number>-?(?:\\d*+\\.)?\\d++)|(?<word>[$@]?-{0,2}[\\p{L}_][\\p{L}\\p{N}_-]*+)|\\S");

    private final ParsedFile source;
    private final List<Piece> comments = new ArrayList<>();

    private record Pending(Node node, Piece parent, int from) {}

    private Trees(ParsedFile source) {
        this.source = source;
    }

    static Tree of(ParsedFile source) {
        return new Trees(source).build();
    }

    private Tree build() {
        var root = new Piece(source.text, source.root.type, Role.GROUP, 0, source.text.length(), null);
        var pending = new ArrayDeque<Pending>();
        expand(source.root, root, pending);
        while (!pending.isEmpty()) {
            Pending next = pending.pop();
            Node node = next.node();
            between(next.from(), node.exists() ? node.start : next.parent().end(), next.parent());
            if (node.end > node.start) {
                add(node, next.parent(), pending);
            }
        }
        int flaws = source.errors.stream()
                .mapToInt(error -> 1 + error.end - error.start)
                .sum();
        boolean declarative = List.of(Family.STYLE, Family.PAGE, Family.DATA).contains(source.family);
        return new Tree(source.text, root, comments, declarative, flaws);
    }

    private static void expand(Node node, Piece piece, Deque<Pending> pending) {
        List<Node> children = node.children();
        pending.push(new Pending(Node.NONE, piece, children.isEmpty() ? piece.start() : children.getLast().end));
        for (int at = children.size() - 1; at >= 0; at--) {
            pending.push(new Pending(children.get(at), piece, at == 0 ? piece.start() : children.get(at - 1).end));
        }
    }

    private void add(Node node, Piece parent, Deque<Pending> pending) {
        if (node.isComment()) {
            comments.add(new Piece(source.text, node.type, Role.TEXT, node.start, node.end, null));
        } else if (parent.is(Role.STRING) && !INTERPOLATIONS.contains(node.type)) {
            piece(node, Role.TEXT, parent);
        } else if (node.named && STRINGS.contains(node.type)) {
            Piece string = piece(node, Role.STRING, parent);
            if (node.children().stream().anyMatch(part -> INTERPOLATIONS.contains(part.type))) {
                expand(node, string, pending);
            }
        } else if (node.named && (TEXTS.contains(node.type) || isAddress(node))) {
            if (!node.text().isBlank()) {
                piece(node, Role.TEXT, parent);
            }
        } else if (node.is("color_value")) {
            piece(node, Role.COLOR, parent);
        } else if (isLump(node)) {
            between(node.start, node.end, piece(node, Role.GROUP, parent));
        } else if (node.children().isEmpty() || isOneWord(node)) {
            if (!node.is("line_continuation") && !Character.isWhitespace(source.text.charAt(node.end - 1))) {
                piece(node, role(node), parent);
            }
        } else {
            expand(node, piece(node, isDeclaration(node) ? Role.DECLARATION : Role.GROUP, parent), pending);
        }
    }

    /// Text that no child covers: the digits before a unit, or what was hidden from the grammar.
    private void between(int from, int to, Piece parent) {
        int start = from;
        while (start < to && Character.isWhitespace(source.text.charAt(start))) {
            start++;
        }
        if (start >= to) {
            return;
        }
        if (parent.is(Role.STRING)) {
            var _ = new Piece(source.text, "", Role.TEXT, start, to, parent);
            return;
        }
        for (Matcher part = LUMP.matcher(source.text).region(start, to); part.find(); ) {
            if (part.start("comment") >= 0) {
                comments.add(new Piece(source.text, "comment", Role.TEXT, part.start(), part.end(), null));
            } else {
                var _ = new Piece(source.text, "", role(part), part.start(), part.end(), parent);
            }
        }
    }

    private Piece piece(Node node, Role role, Piece parent) {
        return new Piece(source.text, node.type, role, node.start, node.end, parent);
    }

    private boolean isAddress(Node node) {
        return source.family == Family.STYLE
                && node.is("plain_value")
                && source.text.regionMatches(true, node.start - 4, "url(", 0, 4);
    }

    private boolean isLump(Node node) {
        return source.family == Family.STYLE
                && node.named
                && node.children().isEmpty()
                && !LUMP.matcher(node.text()).matches();
    }

    /// A node that only wraps a keyword or a mark, as the type `any` does, stands for it.
    private static boolean isOneWord(Node node) {
        Node only = node.child(0);
        return node.children().size() == 1
                && only.children().isEmpty()
                && (!only.named || node.is("class_name"))
                && only.start == node.start
                && only.end == node.end
                && !node.type.endsWith("statement");
    }

    private static boolean isDeclaration(Node node) {
        return (DECLARATIONS.contains(node.type) && !node.parent().is("decorated_definition"))
                || (node.is("arrow_function", "function_expression") && node.field.equals("value"));
    }

    private static Role role(Matcher part) {
        if (part.start("word") >= 0) {
            return part.group().startsWith("$") ? Role.VARIABLE : Role.NAME;
        }
        return Stream.of(Role.STRING, Role.COLOR, Role.NUMBER)
                .filter(role -> part.start(Words.of(role)) >= 0)
                .findFirst()
                .orElse(Role.MARK);
    }

    private Role role(Node token) {
        String text = source.text;
        int first = token.start;
        while (first < token.end && !Character.isLetterOrDigit(text.charAt(first))) {
            first++;
        }
        if (first == token.end && !token.isIdentifier()) {
            return Role.MARK;
        }
        if (!token.named) {
            return Role.KEYWORD;
        }
        if (!token.isIdentifier() && Character.isDigit(text.charAt(first))) {
            return Role.NUMBER;
        }
        return isChosen(token) ? Role.VARIABLE : Role.NAME;
    }

    private boolean isChosen(Node name) {
        Node parent = name.parent();
        if (name.field.equals("name") && !parent.is("dotted_name")) {
            return !USES_ITS_NAME.matcher(parent.type).matches();
        }
        if (name.is("class_name")) {
            return !parent.is("pseudo_class_selector");
        }
        boolean fromElsewhere = name.is("identifier")
                && (name.previous().is(".", "@", "::")
                        || List.of("function", "constructor", "macro").contains(name.field)
                        || parent.is("type", "generic_type", "dotted_name"));
        return CHOSEN.contains(name.type) && !fromElsewhere;
    }
}
