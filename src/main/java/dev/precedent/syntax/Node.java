package dev.precedent.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A node of a syntax tree, copied out of native memory. Its offsets count the characters of a Java string.
///
/// Where there is no such node the answer is [#NONE], so that a path through the tree reads as one expression.
final class Node {
    static final Node NONE = new Node("", "", "", false, 0, 0);

    final String type;
    /// What it is to its parent, such as `name` or `body`, or else empty.
    final String field;
    /// Not punctuation, and not a keyword.
    final boolean named;

    final int start;
    final int end;

    private final String source;
    private @Nullable Node parent;
    private List<Node> children = List.of();
    private int index;

    Node(String source, String type, String field, boolean named, int start, int end) {
        this.source = source;
        this.type = type;
        this.field = field;
        this.named = named;
        this.start = start;
        this.end = end;
    }

    void add(Node child) {
        if (children.isEmpty()) {
            children = new ArrayList<>(3);
        }
        child.parent = this;
        child.index = children.size();
        children.add(child);
    }

    boolean exists() {
        return !type.isEmpty();
    }

    boolean is(String... types) {
        for (String wanted : types) {
            if (wanted.equals(type)) {
                return true;
            }
        }
        return false;
    }

    boolean isComment() {
        return type.endsWith("comment");
    }

    boolean isIdentifier() {
        return children.isEmpty() && (type.endsWith("identifier") || type.endsWith("identifier_pattern"));
    }

    boolean holds(Node other) {
        return start <= other.start && other.end <= end;
    }

    String text() {
        return source.substring(start, end);
    }

    /// Compares without copying, since a node may be a whole file.
    boolean spells(String text) {
        return end - start == text.length() && source.startsWith(text, start);
    }

    String unquoted() {
        String text = text();
        boolean quoted = text.length() > 1 && "'\"`".indexOf(text.charAt(0)) >= 0;
        return quoted ? text.substring(1, text.length() - 1) : text;
    }

    /// Its place as the tables of a language spell it: `variable_declarator.name`, or `parameters.` with no field.
    String place() {
        return parent().type + "." + field;
    }

    Node or(Node other) {
        return exists() ? this : other;
    }

    Node parent() {
        return parent == null ? NONE : parent;
    }

    Node previous() {
        return parent().child(index - 1);
    }

    Node next() {
        return parent().child(index + 1);
    }

    List<Node> children() {
        return children;
    }

    /// Its named children, without comments.
    List<Node> parts() {
        return children.stream()
                .filter(child -> child.named && !child.isComment())
                .toList();
    }

    Node firstPart() {
        return first(child -> child.named && !child.isComment());
    }

    Node child(int at) {
        return at >= 0 && at < children.size() ? children.get(at) : NONE;
    }

    Node last() {
        return child(children.size() - 1);
    }

    Node get(String name) {
        return first(child -> child.field.equals(name));
    }

    Node ofType(String... types) {
        return first(child -> child.is(types));
    }

    Node first(Predicate<Node> test) {
        return children.stream().filter(test).findFirst().orElse(NONE);
    }

    /// Itself, then each node around it.
    Stream<Node> outwards() {
        return Stream.iterate(this, Node::exists, Node::parent);
    }

    Node within(String... types) {
        return outwards().filter(node -> node.is(types)).findFirst().orElse(NONE);
    }

    /// Itself and all below it that pass, in order. Trees can be deeper than the stack.
    List<Node> all(Predicate<Node> test) {
        List<Node> found = new ArrayList<>();
        Deque<Node> pending = new ArrayDeque<>(List.of(this));
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            if (test.test(node)) {
                found.add(node);
            }
            node.children.reversed().forEach(pending::push);
        }
        return found;
    }

    /// The smallest node that holds a character.
    Node at(int offset) {
        Node node = this;
        for (Optional<Node> inner = childAt(offset); inner.isPresent(); inner = node.childAt(offset)) {
            node = inner.get();
        }
        return node;
    }

    private Optional<Node> childAt(int offset) {
        int low = 0;
        int high = children.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (children.get(middle).end <= offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return Optional.of(child(low)).filter(child -> child.exists() && child.start <= offset);
    }
}
