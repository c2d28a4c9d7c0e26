package dev.precedent.learning.guard;

import dev.precedent.learning.guard.CodePattern.Hole;
import dev.precedent.learning.guard.CodePattern.Item;
import dev.precedent.learning.guard.CodePattern.Literal;
import dev.precedent.learning.guard.CodePattern.Run;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.code.Piece;
import dev.precedent.model.code.Piece.Role;
import dev.precedent.model.code.Tree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/// Lays one code pattern along one tree's tokens. A match is a run of whole neighbours in the tree, so `eval($$$)` is
/// not found in `page.eval(x)`.
final class Matching {
    /// A pattern with several `$$$` can backtrack for very long. Ordinary ones take a few steps for each token.
    private static final int STEPS_PER_TOKEN = 200;

    private static final int STEPS_TO_SPARE = 1_000_000;

    private final List<Item> items;
    private final String type;
    private final Tree tree;
    private final List<Piece> tokens;
    private final List<Integer> anchors = new ArrayList<>();
    private final Map<String, Span> holes = new HashMap<>();
    private long stepsLeft;
    private int start;
    private int end;

    private record Span(int first, int end) {}

    Matching(CodePattern.Alternative pattern, Tree tree) {
        this.items = pattern.items();
        this.type = pattern.type();
        this.tree = tree;
        tokens = tree.tokens();
        stepsLeft = STEPS_TO_SPARE + (long) STEPS_PER_TOKEN * tokens.size();
    }

    /// @throws PrecedentException if that takes too many steps
    List<Found> all() {
        var found = new ArrayList<Found>();
        for (start = 0; start < tokens.size(); start++) {
            if (from(0, start)) {
                var texts = new HashMap<String, String>();
                holes.forEach((name, span) -> texts.put(name, text(span)));
                int first = tokens.get(start).start();
                found.add(new Found(
                        first,
                        tokens.get(end - 1).end(),
                        anchors.isEmpty() ? List.of(first) : List.copyOf(anchors),
                        texts));
                anchors.clear();
                holes.clear();
            }
        }
        return found;
    }

    private boolean from(int item, int token) {
        if (--stepsLeft < 0) {
            throw PrecedentException.badInput("The guard takes too long on it. Give its pattern fewer $$$.");
        }
        if (item == items.size()) {
            end = token;
            return token > start && isWhole();
        }
        int anchored = anchors.size();
        boolean matches = switch (items.get(item)) {
            case Literal(String text) -> literal(item, text, token);
            case Hole hole -> token < tokens.size() && hole(item, hole, token);
            case Run(String name) -> run(item, name, token);
        };
        while (!matches && anchors.size() > anchored) {
            anchors.removeLast();
        }
        return matches;
    }

    /// A comma or a semicolon that the language leaves to taste may be in either without the other.
    private boolean literal(int item, String text, int first) {
        int token = first;
        for (int at = 0; at < text.length(); ) {
            char next = text.charAt(at);
            if (Character.isWhitespace(next)) {
                at++;
            } else if (token < tokens.size() && spells(text, at, token)) {
                Piece spelled = tokens.get(token++);
                if (!spelled.closes()) {
                    anchors.add(spelled.start());
                }
                at += spelled.end() - spelled.start();
            } else if (token == start) {
                return false;
            } else if (next == ';' || (next == ',' && (tree.hasMark(token, ")]}") || tree.hasMark(token - 1, "([{")))) {
                at++;
            } else if (tree.hasMark(token, ",;") && tree.hasMark(token + 1, ")]}")) {
                token++;
            } else {
                return false;
            }
        }
        return from(item + 1, token);
    }

    private boolean spells(String text, int at, int index) {
        Piece token = tokens.get(index);
        int length = token.end() - token.start();
        if (at + length > text.length() || (index == start && token.is(Role.TEXT))) {
            return false;
        }
        boolean anyCase = tree.isDeclarative() && !token.is(Role.STRING, Role.VARIABLE);
        for (int i = 0; i < length; i++) {
            if (folded(text.charAt(at + i), anyCase) != folded(tree.text().charAt(token.start() + i), anyCase)) {
                return false;
            }
        }
        boolean midWord = at + length < text.length()
                && Character.isJavaIdentifierPart(text.charAt(at + length))
                && Character.isJavaIdentifierPart(text.charAt(at + length - 1));
        return !midWord || (index + 1 < tokens.size() && tokens.get(index + 1).start() == token.end());
    }

    private static char folded(char character, boolean anyCase) {
        return character == '\'' ? '"' : anyCase ? Character.toLowerCase(character) : character;
    }

    /// Tries the largest piece that starts at the token first.
    private boolean hole(int item, Hole hole, int token) {
        var pieces = new ArrayDeque<Piece>();
        for (Piece piece = tokens.get(token); !piece.isRoot() && piece.firstToken() == token; piece = piece.parent()) {
            pieces.push(piece);
        }
        stepsLeft -= pieces.size();
        if (!hole.takesAnything()) {
            anchors.add(tokens.get(token).start());
        }
        for (Piece piece : pieces) {
            if (fits(hole, piece) && fill(item, hole.name(), new Span(token, piece.endToken()))) {
                return true;
            }
        }
        return false;
    }

    private boolean fits(Hole hole, Piece piece) {
        if (piece.is(Role.MARK, Role.KEYWORD, Role.TEXT) || (hole.role() != null && !piece.is(hole.role()))) {
            return false;
        }
        if (hole.like() == null) {
            return true;
        }
        // A name must not be matched by way of the statement that it starts.
        return (piece.isToken() || piece.is(Role.STRING))
                && hole.like().matcher(piece.text()).find();
    }

    /// A run stays within its bracket and its statement. It is as short as it can be, unless it ends the pattern.
    private boolean run(int item, String name, int first) {
        int limit = first < tokens.size()
                ? tokens.get(first - 1).with(tokens.get(first)).endToken()
                : first;
        boolean last = item + 1 == items.size();
        var ends = new ArrayDeque<Integer>();
        for (int token = first; ; token = tree.past(token)) {
            if (last) {
                ends.push(token);
            } else if (fill(item, name, new Span(first, token))) {
                return true;
            }
            if (token >= limit || tokens.get(token).closes()) {
                break;
            }
        }
        return ends.stream().anyMatch(token -> fill(item, name, new Span(first, token)));
    }

    private boolean fill(int item, String name, Span span) {
        Span earlier = holes.putIfAbsent(name, span);
        if ((earlier == null || CodePattern.sameCode(text(earlier), text(span))) && from(item + 1, span.end())) {
            return true;
        }
        if (earlier == null) {
            holes.remove(name);
        }
        return false;
    }

    private boolean isWhole() {
        Piece first = tokens.get(start);
        Piece last = tokens.get(end - 1);
        Piece around = first.with(last);
        if (items.getFirst() instanceof Literal && first.is(Role.NAME, Role.VARIABLE) && isNamesake(first)) {
            return false;
        }
        if (!type.isEmpty() && !isOfType(around)) {
            return false;
        }
        // Where the grammar gave up there are no neighbours to go by, and the tokens alone decide.
        return around == first
                || around.type().equals("ERROR")
                || ((first.text().endsWith(".") || child(around, first).firstToken() == start)
                        && (last.is(Role.KEYWORD)
                                || last.opens()
                                || endsAName()
                                || child(around, last).endToken() == end));
    }

    /// `except Exception` and `const total` are whole before the alias or the value that follows them.
    private boolean endsAName() {
        return tokens.get(start).is(Role.KEYWORD)
                && end < tokens.size()
                && (tree.hasMark(end, "=:") || tokens.get(end).text().equals("as"));
    }

    /// A member of that name, or the declaration of what the pattern calls.
    private boolean isNamesake(Piece name) {
        return tree.hasMark(start - 1, ".")
                || (name.is(Role.VARIABLE)
                        && name.parent().is(Role.DECLARATION)
                        && tree.hasMark(start + 1, "(")
                        && tree.past(start + 1) == end);
    }

    private boolean isOfType(Piece around) {
        return Stream.iterate(around, piece -> around.holds(piece) && !piece.isRoot(), Piece::parent)
                .anyMatch(piece -> piece.type().equals(type));
    }

    private static Piece child(Piece parent, Piece token) {
        Piece child = token;
        while (child.parent() != parent) {
            child = child.parent();
        }
        return child;
    }

    private String text(Span span) {
        return span.end() == span.first()
                ? ""
                : tree.text()
                        .substring(
                                tokens.get(span.first()).start(),
                                tokens.get(span.end() - 1).end());
    }
}
