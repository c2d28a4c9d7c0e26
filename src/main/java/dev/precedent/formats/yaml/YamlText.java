package dev.precedent.formats.yaml;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.nodes.CollectionNode;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/// Edits YAML as text, because writing a parsed file out again would lose its comments and layout.
public final class YamlText {
    private static final Pattern NEEDS_NO_QUOTES =
            Pattern.compile("(?!(?i:null)$)[\\p{L}\\d_./]([\\p{L}\\d_./*=&@ -]|:(?=\\S))*+(?<! )");

    private final YamlValue document;
    private final String text;
    private final String lineEnd;

    public YamlText(YamlValue document) {
        this.document = document;
        this.text = document.source();
        this.lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    }

    /// A text as a YAML value, quoted only if it must be.
    public static String scalar(String value) {
        return NEEDS_NO_QUOTES.matcher(value).matches() ? value : "'" + value.replace("'", "''") + "'";
    }

    /// The text with the list under `section` and then `key` replaced, or added.
    public String withList(String section, String key, List<String> items) {
        String list = items.stream().map(YamlText::scalar).collect(joining(", ", "[", "]"));
        String entry = key + ": " + list;
        if (!(document.node() instanceof MappingNode root)) {
            return addLine(text.length(), section + ":" + lineEnd + "  " + entry);
        }
        NodeTuple outer = find(root, section);
        if (outer == null) {
            return add(
                    root,
                    isBlock(root)
                            ? section + ":" + lineEnd + indent(root) + "  " + entry
                            : "%s: {%s}".formatted(section, entry));
        }
        if (!(outer.getValueNode() instanceof MappingNode mapping)) {
            return isBlock(root) && end(outer.getValueNode()) == start(outer.getValueNode())
                    ? addLine(afterLineOf(outer.getKeyNode()), indent(root) + "  " + entry)
                    : replaceValue(outer, "{" + entry + "}");
        }
        NodeTuple inner = find(mapping, key);
        if (inner == null) {
            return add(mapping, entry);
        }
        return inner.getValueNode() instanceof SequenceNode old && isBlock(old) && !items.isEmpty()
                ? replaceItems(inner.getKeyNode(), old, items)
                : replaceValue(inner, list);
    }

    private String add(MappingNode mapping, String entry) {
        if (isBlock(mapping)) {
            return addLine(afterLineOf(mapping), indent(mapping) + entry);
        }
        int inside = text.indexOf('{', start(mapping)) + 1;
        return splice(inside, inside, entry + (mapping.getValue().isEmpty() ? "" : ", "));
    }

    private String replaceValue(NodeTuple entry, String value) {
        return splice(end(entry.getKeyNode()), end(entry.getValueNode()), ": " + value);
    }

    /// An item that stays keeps its line, with the comments beside and above it.
    private String replaceItems(Node key, SequenceNode list, List<String> items) {
        var lines = new HashMap<String, String>();
        int from = afterLineOf(key);
        for (Node item : list.getValue()) {
            int to = Math.max(from, afterLineOf(item));
            if (item instanceof ScalarNode scalar) {
                lines.put(scalar.getValue(), text.substring(from, to).stripTrailing());
            }
            from = to;
        }
        return splice(
                afterLineOf(key),
                from,
                items.stream()
                        .map(item -> lines.getOrDefault(item, indent(list) + "- " + scalar(item)) + lineEnd)
                        .collect(joining()));
    }

    private String addLine(int at, String line) {
        return splice(at, at, (at == 0 || text.charAt(at - 1) == '\n' ? "" : lineEnd) + line + lineEnd);
    }

    private String splice(int from, int to, String replacement) {
        return text.substring(0, from) + replacement + text.substring(to);
    }

    private int afterLineOf(Node node) {
        int newline = text.indexOf('\n', end(node) - 1);
        return newline < 0 ? text.length() : newline + 1;
    }

    private int start(Node node) {
        return document.offset(node.getStartMark());
    }

    /// A block's own end mark lies beyond the comments that follow it.
    private int end(Node node) {
        return switch (node) {
            case MappingNode mapping
            when isBlock(mapping) -> end(mapping.getValue().getLast().getValueNode());
            case SequenceNode list when isBlock(list) -> end(list.getValue().getLast());
            default -> document.offset(node.getEndMark());
        };
    }

    private static @Nullable NodeTuple find(MappingNode mapping, String key) {
        return mapping.getValue().stream()
                .filter(entry ->
                        entry.getKeyNode() instanceof ScalarNode name && YamlValue.isSameKey(name.getValue(), key))
                .findFirst()
                .orElse(null);
    }

    private static String indent(Node block) {
        return " ".repeat(block.getStartMark().getColumn());
    }

    private static boolean isBlock(CollectionNode<?> collection) {
        return collection.getFlowStyle() != DumperOptions.FlowStyle.FLOW;
    }
}
