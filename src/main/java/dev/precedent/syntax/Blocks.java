package dev.precedent.syntax;

import dev.precedent.model.code.Declaration.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/// Finds the rules of a style sheet, the landmarks of a page and the keys of data.
final class Blocks {
    /// Counted in nodes, of which a level of YAML takes three or more.
    private static final int DEEPEST = 200;

    private static final Set<String> LANDMARKS =
            Declarations.words("script style form template dialog table header nav main aside footer");

    private final ParsedFile source;

    private Blocks(ParsedFile source) {
        this.source = source;
    }

    static List<Declared> of(ParsedFile source) {
        return new Blocks(source).inside(source.root, 0);
    }

    static Node attribute(Node tag, String name) {
        Node value = tag.first(part -> part.is("attribute") && part.child(0).spells(name))
                .child(2);
        return value.is("attribute_value") ? value : value.ofType("attribute_value");
    }

    private List<Declared> inside(Node container, int depth) {
        List<Declared> found = new ArrayList<>();
        if (depth < DEEPEST) {
            for (Node part : container.parts()) {
                Optional<Declared> declared = switch (source.family) {
                    case STYLE -> style(part, depth + 1);
                    case PAGE -> element(part, depth + 1);
                    default -> key(part, depth + 1);
                };
                declared.ifPresentOrElse(found::add, () -> found.addAll(inside(part, depth + 1)));
            }
        }
        return found;
    }

    private Optional<Declared> key(Node node, int depth) {
        Node key = node.get("key");
        return key.exists() ? of(Kind.KEY, key.unquoted(), key, node, node.get("value"), depth) : Optional.empty();
    }

    private Optional<Declared> element(Node node, int depth) {
        Node tag = node.child(0);
        if (!node.type.endsWith("element")) {
            return Optional.empty();
        }
        String name = tag.ofType("tag_name").text().toLowerCase(Locale.ROOT);
        Node id = attribute(tag, "id");
        return id.exists() || LANDMARKS.contains(name)
                ? of(Kind.BLOCK, id.exists() ? "#" + id.text() : name, tag, node, node, depth)
                : Optional.empty();
    }

    private Optional<Declared> style(Node node, int depth) {
        Node body = node.ofType("block", "keyframe_block_list");
        Node first = node.child(0);
        if (node.is("declaration")) {
            Kind kind = first.text().startsWith("$") ? Kind.VARIABLE : Kind.KEY;
            return of(kind, first.text(), first, node, Node.NONE, depth);
        }
        if (node.is("mixin_statement", "function_statement")) {
            return of(Kind.FUNCTION, node.ofType("name").text(), node.ofType("name"), node, body, depth);
        }
        if (node.is("ERROR") && first.is("selectors") && first.next().is("{")) {
            // A rule with something in it that the grammar cannot read.
            return of(Kind.BLOCK, Outlines.oneLine(source, first.start, first.end), first, node, node, depth);
        }
        return body.exists() && !node.is("ERROR")
                ? of(Kind.BLOCK, Outlines.oneLine(source, node.start, body.start), first, node, body, depth)
                : Optional.empty();
    }

    private Optional<Declared> of(Kind kind, String name, Node id, Node node, Node body, int depth) {
        return Optional.of(new Declared(kind, name, id, node, node, body, inside(body, depth)));
    }
}
