package dev.precedent.learning.guard.drawing;

import dev.precedent.learning.guard.CodePattern;
import dev.precedent.model.code.Piece;
import dev.precedent.model.code.Piece.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// Writes the pattern for some tokens of an example: they and the syntax that joins them are spelled out, and all else
/// is a hole.
final class Sketch {
    private static final String ANY = "$_";
    private static final String RUN = "$$$";

    private final Specimen code;
    private final Map<Piece, String> kept = new LinkedHashMap<>();
    private boolean counted;

    /// @param source what it stands for, which gives its spacing
    private record Part(String text, Piece source) {}

    Sketch(Specimen code) {
        this.code = code;
    }

    Sketch exactly(Piece unit) {
        return as(unit, CodePattern.quote(unit.text()));
    }

    /// A literal stands for all of its kind, and a variable for any code.
    Sketch loosely(Piece unit) {
        return switch (unit.role()) {
            case STRING, NUMBER, COLOR -> as(unit, "$" + unit.role().name());
            case VARIABLE, TEXT, GROUP, DECLARATION -> any(unit);
            case MARK, KEYWORD, NAME -> exactly(unit);
        };
    }

    Sketch any(Piece piece) {
        return as(piece, ANY);
    }

    Sketch as(Piece piece, String pattern) {
        kept.put(piece, pattern);
        return this;
    }

    /// Has a list that holds a kept token match only one with as many items.
    Sketch counted() {
        counted = true;
        return this;
    }

    boolean isEmpty() {
        return kept.isEmpty();
    }

    /// The smallest piece that holds all that is kept and says what it is there for.
    Piece subject() {
        Piece subject = kept.keySet().stream().reduce(Piece::with).orElseThrow();
        if (kept.containsKey(subject)
                && (subject.is(Role.MARK, Role.KEYWORD)
                        || code.isKey(subject)
                        || code.isMember(subject)
                        || code.isReceiver(subject)
                        || (code.follows(subject, "<@:#")
                                && code.tree().isDeclarative()
                                && subject.start() == subject.parent().start() + 1))) {
            subject = around(subject);
        }
        boolean called = code.precedes(subject, "(")
                && code.isCalled(code.tree().tokens().get(subject.endToken() - 1));
        boolean argumentsAlone =
                Specimen.isBracketed(subject) && subject.children().getFirst().isMark("(");
        return called || argumentsAlone ? around(subject) : subject;
    }

    /// The smallest piece that holds more than this one.
    static Piece around(Piece piece) {
        Piece around = piece.parent();
        while (!around.isRoot() && piece.holds(around)) {
            around = around.parent();
        }
        return around;
    }

    String pattern() {
        return pattern(subject());
    }

    String pattern(Piece subject) {
        var parts = new ArrayList<Part>();
        if (kept.containsKey(subject) || Specimen.isBracketed(subject)) {
            draw(subject, true, parts);
        } else {
            List<Piece> children = subject.children();
            drawRow(subject, children.subList(firstOf(children), endOf(children)), true, parts);
        }
        return written(parts) + (isAmbiguous(subject, parts) ? " $AS " + subject.type() : "");
    }

    /// `=` assigns, declares, gives a default and names an argument, and brackets alone can be nearly anything.
    private boolean isAmbiguous(Piece subject, List<Part> parts) {
        List<Piece> own = parts.stream()
                .map(Part::source)
                .filter(source -> source.parent() == subject)
                .toList();
        boolean bare = parts.stream().allMatch(part -> part.text().matches("\\$[_A-Z]|\\$\\$\\$|[()<>\\[\\]{}:,]"))
                && !subject.type().matches(".*(binary|comparison).*");
        return !parts.isEmpty()
                && subject.type().matches("[a-z_]+")
                && !subject.isRoot()
                && !parts.getFirst().source().isMark(":")
                && own.stream()
                        .noneMatch(
                                source -> source.is(Role.KEYWORD) || (code.isKey(source) && kept.containsKey(source)))
                && (bare
                        || own.stream()
                                .anyMatch(source -> source.isMark(code.tree().isDeclarative() ? "=" : "=!*")));
    }

    /// Starts at what is kept, or at the operand or keyword that it hangs on.
    private int firstOf(List<Piece> children) {
        int first = 0;
        while (!holdsKept(children.get(first))) {
            first++;
        }
        Piece start = children.get(first);
        boolean hangs = start.is(Role.MARK)
                ? !code.tree().isDeclarative()
                : Specimen.isBracketed(start) || (start.is(Role.KEYWORD) && isInfix(children, first));
        while (first > 0 && children.get(first - 1).is(Role.MARK) && !(start.is(Role.MARK) && !hangs)) {
            first--;
            hangs = true;
        }
        first -= hangs && first > 0 ? 1 : 0;
        while (first > 0
                && children.get(first - 1).is(Role.KEYWORD)
                && !children.get(first).is(Role.KEYWORD)) {
            first--;
        }
        while (first > 0
                && (!isBalanced(children.subList(0, first))
                        || children.get(first).closes()
                        || children.get(first).isMark("("))) {
            first--;
        }
        while (!code.snippet().holds(children.get(first)) && !holdsKept(children.get(first))) {
            first++;
        }
        return first;
    }

    /// Ends with what is kept, its operand or its arguments.
    private int endOf(List<Piece> children) {
        int last = children.size() - 1;
        while (!holdsKept(children.get(last))) {
            last--;
        }
        Piece end = children.get(last);
        boolean more = last + 1 < children.size();
        if (more
                && (code.isKey(end)
                        || code.precedes(end, ".")
                        || (children.get(last + 1).isMark(":") && code.tree().isDeclarative()))) {
            last += 2;
        } else if (more
                && (isInfix(children, last)
                        || (end.is(Role.MARK) && !end.closes() && !end.isMark(":"))
                        || code.precedes(end, "("))) {
            last++;
        }
        while (last + 1 < children.size() && !isBalanced(children.subList(0, last + 1))) {
            last++;
        }
        return Math.min(last + 1, children.size());
    }

    static boolean isInfix(List<Piece> children, int at) {
        return at > 0
                && at + 1 < children.size()
                && children.get(at).is(Role.MARK, Role.KEYWORD)
                && !children.get(at).closes()
                && children.getFirst().parent().type().matches(".*(expression|operator|pair)");
    }

    private static boolean isBalanced(List<Piece> row) {
        return row.stream().filter(Piece::opens).count()
                == row.stream().filter(Piece::closes).count();
    }

    private void draw(Piece piece, boolean last, List<Part> parts) {
        String spelled = kept.get(piece);
        if (spelled != null) {
            parts.add(new Part(spelled, piece));
        } else if (piece.is(Role.MARK, Role.KEYWORD)) {
            parts.add(new Part(CodePattern.quote(piece.text()), piece));
        } else if (Specimen.isBracketed(piece) && (holdsKept(piece) || isShape(piece))) {
            drawList(piece, parts);
        } else if (!holdsKept(piece)) {
            parts.add(new Part(ANY, piece));
        } else {
            List<Piece> children = piece.children();
            int end = endOf(children);
            boolean open = children.get(end - 1).is(Role.KEYWORD) && end < children.size();
            drawRow(piece, open ? children.subList(0, end) : children, last, parts);
            if (open && !last) {
                parts.add(new Part(RUN, children.get(end)));
            }
        }
    }

    /// Parentheses around an operand say nothing of it.
    private boolean isShape(Piece bracketed) {
        return !bracketed.type().contains("parenthesized")
                && !(bracketed.type().equals("tuple") && code.follows(bracketed, "%"));
    }

    private void drawRow(Piece parent, List<Piece> row, boolean last, List<Part> parts) {
        boolean values = false;
        for (Piece child : row) {
            if (values && !holdsKept(child)) {
                if (!parts.getLast().text().equals(RUN)) {
                    parts.add(new Part(RUN, child));
                }
            } else if (!child.isMark(";") || child != row.getLast() || !last) {
                draw(child, last && child == row.getLast(), parts);
                // A loop's variable is declared in many ways.
                if (child.isMark("(")
                        && row.stream()
                                .anyMatch(word -> word.is(Role.KEYWORD)
                                        && word.start() > child.start()
                                        && kept.containsKey(word)
                                        && word.text().matches("in|of"))) {
                    values = true;
                    parts.add(new Part(RUN, child));
                }
                values &= !child.is(Role.KEYWORD);
                // A style's values come in any order.
                if (!values && child.isMark(":") && parent.type().equals("declaration")) {
                    values = true;
                    parts.add(new Part(RUN, parent));
                }
            }
        }
    }

    private void drawList(Piece list, List<Part> parts) {
        List<Piece> children = list.children();
        List<Piece> items = children.subList(1, children.size() - 1);
        Piece opener = children.getFirst();
        parts.add(new Part(opener.text(), opener));
        if (holdsKept(list)
                && list.end() <= code.snippet().written()
                && (counted || items.isEmpty() || list.type().contains("parenthesized"))) {
            drawRow(list, items, false, parts);
        } else {
            String comma = opener.isMark("(") || items.stream().anyMatch(item -> item.isMark(",")) ? ", " : " ";
            var written = new ArrayList<>(opener.isMark("{") ? List.of(RUN) : List.<String>of());
            for (Piece item : items) {
                if (holdsKept(item) && !item.isMark(",")) {
                    var own = new ArrayList<Part>();
                    draw(item, false, own);
                    written.add(written(own));
                } else if (!item.isMark(",")
                        && (written.isEmpty() || !written.getLast().equals(RUN))) {
                    written.add(RUN);
                }
            }
            if (written.isEmpty() || !written.getLast().endsWith(RUN)) {
                written.add(RUN);
            }
            parts.add(new Part(String.join(comma, written), opener));
        }
        parts.add(new Part(children.getLast().text(), children.getLast()));
    }

    private boolean holdsKept(Piece piece) {
        return kept.keySet().stream().anyMatch(piece::holds);
    }

    /// Holes that hold the same code in the example must do so in a match.
    private String written(List<Part> parts) {
        List<String> filled = parts.stream()
                .filter(part -> part.text().equals(ANY))
                .map(part -> part.source().text())
                .toList();
        List<String> repeated = filled.stream()
                .filter(text -> Collections.frequency(filled, text) > 1)
                .distinct()
                .toList();
        var pattern = new StringBuilder();
        Part before = null;
        for (Part part : parts) {
            if (before != null && isSpaced(before, part)) {
                pattern.append(' ');
            }
            int name = part.text().equals(ANY) ? repeated.indexOf(part.source().text()) : -1;
            pattern.append(name < 0 || name >= 26 ? part.text() : "$" + (char) ('A' + name));
            before = part;
        }
        return pattern.toString();
    }

    private boolean isSpaced(Part before, Part after) {
        if ((before.source().opens() && !before.text().equals(RUN))
                || after.source().closes()) {
            return false;
        }
        int start = after.source().start();
        return before.text().equals(RUN)
                || after.text().equals(RUN)
                || (start > 0
                        && Character.isWhitespace(code.tree().text().charAt(start - 1))
                        && (!after.source().isMark(".") || before.source().is(Role.KEYWORD)));
    }
}
