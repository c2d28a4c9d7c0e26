package dev.precedent.model.code;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// A parsed text, as guards read it.
public final class Tree {
    private final String text;
    private final boolean declarative;
    private final List<Piece> comments;
    private final int flaws;
    private final List<Piece> tokens = new ArrayList<>();
    private final int[] past;

    /// @param declarative whether it is a stylesheet, a page or data, as opposed to a program
    /// @param flaws how many characters the grammar could not place
    public Tree(String text, Piece root, List<Piece> comments, boolean declarative, int flaws) {
        this.text = text;
        this.comments = comments;
        this.declarative = declarative;
        this.flaws = flaws;
        number(root);
        past = pairBrackets();
    }

    public String text() {
        return text;
    }

    public List<Piece> tokens() {
        return tokens;
    }

    public List<Piece> comments() {
        return comments;
    }

    public boolean isDeclarative() {
        return declarative;
    }

    public int flaws() {
        return flaws;
    }

    /// The index after a token, or after the whole bracket or string that it opens.
    public int past(int token) {
        return past[token];
    }

    /// Whether there is a token at this index, and it is one of these one-character marks.
    public boolean hasMark(int token, String marks) {
        return token >= 0 && token < tokens.size() && tokens.get(token).isMark(marks);
    }

    /// The innermost declaration around an offset.
    public Optional<Piece> declarationAt(int offset) {
        return tokens.isEmpty()
                ? Optional.empty()
                : Stream.iterate(
                                tokens.get(Math.min(firstEndingAfter(offset), tokens.size() - 1)),
                                piece -> !piece.isRoot(),
                                Piece::parent)
                        .filter(piece -> piece.is(Piece.Role.DECLARATION))
                        .findFirst();
    }

    /// Those that lie wholly between two offsets.
    public List<Piece> tokensWithin(int start, int end) {
        int first = firstEndingAfter(start);
        first += first < tokens.size() && tokens.get(first).start() < start ? 1 : 0;
        return tokens.subList(first, Math.max(first, firstEndingAfter(end)));
    }

    /// Whether the tokens between two offsets are a run of whole neighbours, as `a + b` is not in `a + b * c`.
    public boolean isWhole(int start, int end) {
        List<Piece> within = tokensWithin(start, end);
        return within.isEmpty()
                || within.getFirst().with(within.getLast()).children().stream()
                        .noneMatch(part -> (part.holds(within.getFirst())
                                        && part.firstToken() < within.getFirst().firstToken())
                                || (part.holds(within.getLast())
                                        && part.endToken() > within.getLast().endToken()
                                        && !hasMark(within.getLast().endToken(), ";")));
    }

    private int firstEndingAfter(int offset) {
        int low = 0;
        for (int high = tokens.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (tokens.get(middle).end() <= offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /// Trees can be deeper than the stack.
    private void number(Piece root) {
        record Visit(Piece piece, int first, Iterator<Piece> rest) {}
        var open = new ArrayDeque<>(List.of(new Visit(root, 0, root.children().iterator())));
        while (!open.isEmpty()) {
            Visit visit = open.getFirst();
            if (!visit.rest().hasNext()) {
                open.pop().piece().spanTokens(visit.first(), tokens.size());
                continue;
            }
            Piece child = visit.rest().next();
            if (child.isToken()) {
                child.spanTokens(tokens.size(), tokens.size() + 1);
                tokens.add(child);
            } else {
                open.push(new Visit(child, tokens.size(), child.children().iterator()));
            }
        }
    }

    private int[] pairBrackets() {
        int[] ends = new int[tokens.size()];
        var open = new ArrayDeque<Integer>();
        for (int at = 0; at < ends.length; at++) {
            Piece token = tokens.get(at);
            Piece parent = token.parent();
            ends[at] = parent.is(Piece.Role.STRING) && parent.firstToken() == at ? parent.endToken() : at + 1;
            if (token.opens()) {
                open.push(at);
            } else if (token.closes() && !open.isEmpty()) {
                ends[open.pop()] = at + 1;
            }
        }
        return ends;
    }
}
