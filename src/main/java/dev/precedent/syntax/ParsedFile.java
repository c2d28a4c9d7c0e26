package dev.precedent.syntax;

import dev.precedent.model.code.Occurrence;
import dev.precedent.model.docs.LineRange;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// One parsed file. It works out its parts when they are first asked for, so it belongs to one thread.
final class ParsedFile {
    final String path;
    final String text;
    final Grammar grammar;
    final Family family;
    final Node root;
    final List<Node> errors;

    private final int[] lineStarts;
    private @Nullable List<Declared> declared;
    private @Nullable List<Import> imports;
    private @Nullable BitSet commentLines;
    private @Nullable Map<String, List<Node>> identifiers;

    ParsedFile(String path, String text, Grammar grammar, Node root, List<Node> errors) {
        this.path = path;
        this.text = text;
        this.grammar = grammar;
        this.family = grammar.family();
        this.root = root;
        this.errors = errors;
        this.lineStarts = IntStream.rangeClosed(0, text.length())
                .filter(at -> at == 0 || text.charAt(at - 1) == '\n')
                .toArray();
    }

    /// The top-level declarations, without the imports.
    List<Declared> declared() {
        if (declared == null) {
            declared = Declarations.of(this);
        }
        return declared;
    }

    List<Declared> declared(String name) {
        return declared().stream().filter(one -> one.isTopLevel(name)).toList();
    }

    Stream<Declared> declaredAtAnyDepth() {
        return declared().stream().flatMap(Declared::withMembers);
    }

    /// Those inside functions too.
    List<Import> imports() {
        if (imports == null) {
            imports = Imports.of(this);
        }
        return imports;
    }

    List<Node> identifiers(String name) {
        if (identifiers == null) {
            identifiers = root.all(Node::isIdentifier).stream().collect(Collectors.groupingBy(Node::text));
        }
        return identifiers.getOrDefault(name, List.of());
    }

    /// The package that a Java or Go file says it is in.
    String packageName() {
        return root.ofType("package_declaration", "package_clause")
                .first(part -> part.type.endsWith("identifier"))
                .text();
    }

    int line(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    int lineStart(int line) {
        return line > lineStarts.length ? text.length() : lineStarts[line - 1];
    }

    String lineText(int line) {
        return text.substring(lineStart(line), line < lineStarts.length ? lineStarts[line] - 1 : text.length());
    }

    Occurrence occurrence(int offset) {
        return new Occurrence(path, line(offset), lineText(line(offset)));
    }

    boolean startsLine(int offset) {
        int at = offset;
        while (at > 0 && (text.charAt(at - 1) == ' ' || text.charAt(at - 1) == '\t')) {
            at--;
        }
        return at == 0 || text.charAt(at - 1) == '\n';
    }

    int lastLine(Node node) {
        int end = node.end;
        while (end > node.start + 1 && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return line(Math.max(node.start, end - 1));
    }

    /// With the decorators and the comment directly above.
    LineRange lines(Node statement) {
        Node head = statement;
        for (Node above = head.previous();
                above.isComment() || above.is("decorator", "attribute_item");
                above = above.previous()) {
            head = above.isComment() ? head : above;
        }
        int first = line(head.start);
        if (startsLine(head.start)) {
            while (commentLines().get(first - 1) && !text.startsWith("#!", lineStart(first - 1))) {
                first--;
            }
        }
        return new LineRange(first, lastLine(statement));
    }

    BitSet commentLines() {
        if (commentLines == null) {
            BitSet commented = new BitSet();
            BitSet lines = new BitSet();
            for (Node comment : root.all(Node::isComment)) {
                commented.set(comment.start, comment.end);
                lines.set(line(comment.start), lastLine(comment) + 1);
            }
            for (int line : lines.stream().toArray()) {
                lines.set(
                        line,
                        IntStream.range(lineStart(line), lineStart(line + 1))
                                .allMatch(at -> commented.get(at) || Character.isWhitespace(text.charAt(at))));
            }
            commentLines = lines;
        }
        return commentLines;
    }
}
