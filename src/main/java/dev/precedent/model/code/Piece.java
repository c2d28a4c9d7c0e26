package dev.precedent.model.code;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A token of code, or a group of them. Comments are in no group.
public final class Piece {
    /// What it is to a reader of any language.
    public enum Role {
        GROUP,
        /// A function, method, class or style rule.
        DECLARATION,
        /// An operator or punctuation.
        MARK,
        KEYWORD,
        /// A name that comes from elsewhere: of a call, a member, a type, a property or a constant.
        NAME,
        /// A name that the author was free to choose.
        VARIABLE,
        NUMBER,
        COLOR,
        /// One token, unless code is interpolated in it.
        STRING,
        /// The words of a page, or those between a string's interpolations.
        TEXT
    }

    private final String source;
    private final String type;
    private final Role role;
    private final int start;
    private final int end;
    private final @Nullable Piece parent;
    private List<Piece> children = List.of();
    private int firstToken;
    private int endToken;

    /// Becomes the last child of its parent.
    ///
    /// @param type as the grammar calls it
    public Piece(String source, String type, Role role, int start, int end, @Nullable Piece parent) {
        this.source = source;
        this.type = type;
        this.role = role;
        this.start = start;
        this.end = end;
        this.parent = parent;
        if (parent != null) {
            parent.adopt(this);
        }
    }

    public String type() {
        return type;
    }

    public Role role() {
        return role;
    }

    public boolean is(Role... roles) {
        for (Role wanted : roles) {
            if (wanted == role) {
                return true;
            }
        }
        return false;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    public String text() {
        return source.substring(start, end);
    }

    /// Whether it is one of these one-character marks.
    public boolean isMark(String marks) {
        return role == Role.MARK && end - start == 1 && marks.indexOf(source.charAt(start)) >= 0;
    }

    /// `${` and `#{` open a bracket too.
    public boolean opens() {
        return role == Role.MARK && "([{".indexOf(source.charAt(end - 1)) >= 0;
    }

    public boolean closes() {
        return isMark(")]}");
    }

    public boolean isRoot() {
        return parent == null;
    }

    /// The root is its own parent.
    public Piece parent() {
        return parent == null ? this : parent;
    }

    public List<Piece> children() {
        return children;
    }

    public boolean isToken() {
        return children.isEmpty() && parent != null && !is(Role.GROUP, Role.DECLARATION);
    }

    /// The index of its first token in its [Tree].
    public int firstToken() {
        return firstToken;
    }

    /// The index after that of its last token.
    public int endToken() {
        return endToken;
    }

    public boolean holds(Piece other) {
        return firstToken <= other.firstToken && other.endToken <= endToken;
    }

    /// The smallest piece that holds both.
    public Piece with(Piece other) {
        Piece both = this;
        while (!both.holds(other) && !both.isRoot()) {
            both = both.parent();
        }
        return both;
    }

    void spanTokens(int first, int afterLast) {
        firstToken = first;
        endToken = afterLast;
    }

    private void adopt(Piece child) {
        if (children.isEmpty()) {
            children = new ArrayList<>(3);
        }
        children.add(child);
    }
}
