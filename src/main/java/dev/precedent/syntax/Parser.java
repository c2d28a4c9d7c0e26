package dev.precedent.syntax;

import dev.precedent.model.Memo;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.treesitter.TSLanguage;
import org.treesitter.TSNode;
import org.treesitter.TSParser;
import org.treesitter.TSTree;
import org.treesitter.TSTreeCursor;

/// Parses a text and copies the tree, so that no native memory outlives a call.
final class Parser {
    private record Shape(String type, boolean named) {}

    /// Both versions of a change's long files must fit. A tree takes some twenty bytes for each character.
    private static final int CHARACTERS_KEPT = 2_500_000;

    private final Memo<ParsedFile> recent = new Memo<>(CHARACTERS_KEPT, (key, _) -> key.length());
    private final @Nullable Path natives;

    Parser(@Nullable Path natives) {
        this.natives = natives;
    }

    Optional<ParsedFile> parse(String path, String text) {
        return Grammar.of(path).map(grammar -> recent.of(path + "\0" + text, _ -> parse(path, text, grammar)));
    }

    /// Keeps nothing, and so is safe for many threads.
    ParsedFile parse(String path, String text, Grammar grammar) {
        TSLanguage language = Natives.language(grammar, natives);
        // The round trip replaces half a surrogate pair, which the binding cannot take.
        byte[] bytes = readable(text, grammar).getBytes(StandardCharsets.UTF_8);
        try (TSParser parser = new TSParser()) {
            parser.setLanguage(language);
            try (TSTree tree = parser.parseString(null, new String(bytes, StandardCharsets.UTF_8));
                    TSTreeCursor cursor = new TSTreeCursor(tree.getRootNode())) {
                List<Node> errors = new ArrayList<>();
                Node root = copy(cursor, text, characterOffsets(bytes), errors);
                return new ParsedFile(path, text, grammar, root, errors);
            }
        }
    }

    /// Of the same length, without the valid forms that the grammar would stumble on.
    private static String readable(String text, Grammar grammar) {
        return switch (grammar) {
            case SCSS -> ModernScss.masked(text);
            case HTML -> text.replace('&', '+');
            default -> text;
        };
    }

    /// For each byte of the text in UTF-8, the index of its character.
    private static int[] characterOffsets(byte[] bytes) {
        int[] offsets = new int[bytes.length + 1];
        for (int at = 0; at < bytes.length; at++) {
            boolean continues = (bytes[at] & 0xC0) == 0x80;
            boolean startsPair = (bytes[at] & 0xF8) == 0xF0;
            offsets[at + 1] = offsets[at] + (continues ? 0 : startsPair ? 2 : 1);
        }
        return offsets;
    }

    private static Node copy(TSTreeCursor cursor, String text, int[] offsets, List<Node> errors) {
        // Each call into the library is dear, so what is the same for a kind of node is asked once.
        Map<Integer, Shape> shapes = new HashMap<>();
        Map<Integer, String> fields = new HashMap<>();
        Node parent = Node.NONE;
        while (true) {
            TSNode read = cursor.currentNode();
            Shape shape = shapes.computeIfAbsent(read.getSymbol(), _ -> new Shape(read.getType(), read.isNamed()));
            String field = fields.computeIfAbsent(
                    cursor.currentFieldId(), _ -> Objects.toString(cursor.currentFieldName(), ""));
            Node node = new Node(
                    text, shape.type(), field, shape.named(), offsets[read.getStartByte()], offsets[read.getEndByte()]);
            if (node.is("ERROR") || (node.start == node.end && read.isMissing())) {
                errors.add(node);
            }
            if (parent.exists()) {
                parent.add(node);
            }
            if (cursor.gotoFirstChild()) {
                parent = node;
                continue;
            }
            while (!cursor.gotoNextSibling()) {
                if (!cursor.gotoParent()) {
                    return node;
                }
                node = parent;
                parent = node.parent();
            }
        }
    }
}
