package dev.precedent.model.code;

import java.util.List;

/// A line or two of code, parsed inside whatever it takes to make them whole.
///
/// @param start where the lines themselves start in the tree's text
/// @param written where they end, before the brackets that were added to close them
public record Snippet(Tree tree, int start, int written, int end) {
    public Snippet(Tree tree, int start, int end) {
        this(tree, start, end, end);
    }

    public List<Piece> tokens() {
        return tree.tokens().stream().filter(this::holds).toList();
    }

    public List<Piece> comments() {
        return tree.comments().stream().filter(this::holds).toList();
    }

    public boolean holds(Piece piece) {
        return piece.start() >= start && piece.start() < end;
    }
}
