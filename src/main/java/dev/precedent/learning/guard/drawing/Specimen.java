package dev.precedent.learning.guard.drawing;

import dev.precedent.model.code.Piece;
import dev.precedent.model.code.Piece.Role;
import dev.precedent.model.code.Snippet;
import dev.precedent.model.code.Tree;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/// An example as a row of units: its tokens, with each string as one.
record Specimen(Snippet snippet, List<Piece> units) {
    static Specimen of(Snippet snippet) {
        return new Specimen(
                snippet,
                snippet.tokens().stream().map(Specimen::unitOf).distinct().toList());
    }

    Tree tree() {
        return snippet.tree();
    }

    /// With one kind of quote.
    List<String> words() {
        return units.stream().map(this::placedWord).toList();
    }

    /// A member is not the same as a variable of its name.
    String placedWord(Piece unit) {
        return (isMember(unit) ? "." : "") + word(unit);
    }

    static String word(Piece unit) {
        return unit.is(Role.STRING) ? unit.text().replace('\'', '"') : unit.text();
    }

    /// How many brackets are open at a unit.
    int depth(Piece unit) {
        int depth = 0;
        for (Piece earlier : units.subList(0, Math.max(0, units.indexOf(unit)))) {
            depth += earlier.opens() ? 1 : earlier.closes() ? -1 : 0;
        }
        return unit.closes() ? depth - 1 : depth;
    }

    boolean precedes(Piece piece, String marks) {
        return tree().hasMark(piece.endToken(), marks);
    }

    boolean follows(Piece piece, String marks) {
        return tree().hasMark(piece.firstToken() - 1, marks);
    }

    boolean isReceiver(Piece name) {
        return name.is(Role.VARIABLE, Role.NAME)
                && precedes(name, ".")
                && !follows(name, ".")
                && !tree().isDeclarative();
    }

    boolean isMember(Piece name) {
        return name.is(Role.NAME)
                && name.firstToken() > 0
                && List.of(".", "?.")
                        .contains(tree().tokens().get(name.firstToken() - 1).text());
    }

    boolean isCalled(Piece name) {
        return name.is(Role.NAME) && precedes(name, "(");
    }

    /// The name of a property, an attribute or an argument.
    boolean isKey(Piece name) {
        return name.is(Role.NAME)
                && precedes(name, ":=")
                && name.parent().firstToken() == name.firstToken()
                && !isMember(name);
    }

    /// A number that has a unit, or the unit.
    boolean isMeasure(Piece unit) {
        Piece parent = unit.parent();
        return parent.children().size() == 2
                && parent.children().getFirst().is(Role.NUMBER)
                && parent.children().getFirst().end()
                        == parent.children().getLast().start()
                && tree().isDeclarative();
    }

    /// The name of the call or the key that a piece is an argument or a value of.
    Optional<Piece> governor(Piece piece) {
        for (Piece part = piece; !part.isRoot(); part = part.parent()) {
            Piece first = tree().tokens().get(part.firstToken());
            if (part != piece && isKey(first) && !piece.holds(first)) {
                return Optional.of(first).filter(snippet::holds);
            }
            if (part != piece && isBracketed(part)) {
                return Optional.of(part.firstToken() - 1)
                        .filter(before -> before >= 0)
                        .map(tree().tokens()::get)
                        .filter(name -> isCalled(name) && snippet.holds(name));
            }
        }
        return Optional.empty();
    }

    /// The names that lead to this one, as `os` and `path` do to `join`, and itself.
    List<Piece> chain(Piece name) {
        var chain = new ArrayDeque<>(List.of(name));
        for (int at = name.firstToken() - 2; at >= 0 && tree().hasMark(at + 1, "."); at -= 2) {
            Piece earlier = tree().tokens().get(at);
            if (!earlier.is(Role.NAME, Role.VARIABLE) || !snippet.holds(earlier) || isSelf(earlier)) {
                break;
            }
            chain.push(earlier);
        }
        return List.copyOf(chain);
    }

    /// The unit so many places on, or back.
    Optional<Piece> beside(Piece unit, int step) {
        int at = units.indexOf(unit) + step;
        return at < 0 || at >= units.size() ? Optional.empty() : Optional.of(units.get(at));
    }

    /// The grammars call `None`, `true` and their like by their own names.
    boolean isConstant(Piece name) {
        return name.is(Role.NAME)
                && !tree().isDeclarative()
                && name.type().toLowerCase(Locale.ROOT).startsWith(name.text().toLowerCase(Locale.ROOT))
                && !name.type().contains("identifier");
    }

    /// Brackets with nothing in them, as they were written.
    boolean isEmpty(Piece list) {
        return isBracketed(list) && list.children().size() == 2 && list.end() <= snippet.written();
    }

    static boolean isSelf(Piece name) {
        return name.text().equals("this") || name.text().equals("self");
    }

    static boolean isBracketed(Piece piece) {
        List<Piece> children = piece.children();
        return children.size() > 1
                && !piece.is(Role.STRING)
                && children.getFirst().opens()
                && children.getLast().closes();
    }

    static boolean isLiteral(Piece piece) {
        return piece.is(Role.STRING, Role.NUMBER, Role.COLOR);
    }

    /// What only holds code together.
    static boolean isPunctuation(Piece token) {
        return token.opens() || token.isMark(")]},.;");
    }

    private static Piece unitOf(Piece token) {
        Piece unit = token;
        for (Piece around = token; !around.isRoot(); around = around.parent()) {
            unit = around.is(Role.STRING) ? around : unit;
        }
        return unit;
    }
}
