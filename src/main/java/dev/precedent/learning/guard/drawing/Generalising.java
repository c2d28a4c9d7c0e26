package dev.precedent.learning.guard.drawing;

import static java.util.Objects.requireNonNull;

import dev.precedent.learning.guard.CodePattern;
import dev.precedent.model.code.Piece;
import dev.precedent.model.code.Piece.Role;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// The patterns for what is at fault, from the widest to the narrowest.
///
/// @param onlyRemoved whether nothing came in its place, which shows that it is wrong there but not everywhere
/// @param echoes the variables that the bad code repeats, and the good one says less often
record Generalising(
        Specimen code, Remark remark, Piece lead, List<Piece> units, boolean onlyRemoved, List<Piece> echoes) {
    /// What is said of an operator holds for its opposite, unless the examples show otherwise.
    private static final Map<String, String> OPPOSITES =
            Map.of("==", "!=", "!=", "==", "===", "!==", "!==", "===", "++", "--", "--", "++");

    static Stream<String> patterns(Focus focus) {
        return new Generalising(focus.code(), focus.remark(), focus.lead(), focus.units(), false, List.of()).patterns();
    }

    static Stream<String> patterns(Focus focus, Contrast contrast) {
        return new Generalising(
                        focus.code(),
                        focus.remark(),
                        focus.lead(),
                        focus.units(),
                        contrast.come().isEmpty(),
                        contrast.echoes())
                .patterns();
    }

    private Stream<String> patterns() {
        if (units.size() == 1 && lead.is(Role.MARK) && lead.type().matches("[a-z_]+_selector")) {
            return Stream.of(lead.text() + " $AS " + lead.type());
        }
        // A value that could simply be left out is a default, and wrong for what it is.
        return (onlyRemoved ? Stream.of(true) : Stream.of(false, true))
                .flatMap(exact -> Stream.concat(
                        needsItsPlace()
                                ? Stream.empty()
                                : withItsLikes(sketch(exact).pattern()),
                        Stream.of(inPlace(sketch(exact)))));
    }

    /// @param exact whether a literal stands for itself alone, and not for its kind
    private Sketch sketch(boolean exact) {
        var sketch = new Sketch(code);
        for (Piece unit : units) {
            if (Specimen.isLiteral(unit) && !exact && (!unit.is(Role.NUMBER) || unit == lead || code.isMeasure(unit))) {
                sketch.loosely(unit);
            } else if (!exact && isAnyMember(unit)) {
                sketch.any(unit);
            } else {
                sketch.exactly(unit);
            }
        }
        units.stream()
                .flatMap(this::whatItNeeds)
                .filter(needed -> !units.contains(needed))
                .forEach(sketch::exactly);
        Piece subject = sketch.subject();
        echoes.stream().filter(echo -> isNameless() && subject.holds(echo)).forEach(sketch::any);
        if (units.stream().allMatch(unit -> unit.isMark("<>"))
                && units.size() == 2
                && subject.endToken() == units.getLast().endToken()) {
            Sketch.around(subject).children().stream()
                    .filter(operand -> !operand.holds(subject))
                    .forEach(sketch::any);
        }
        return sketch;
    }

    /// What stayed in the good code, and without which a unit would say too little.
    private Stream<Piece> whatItNeeds(Piece unit) {
        if (code.isMeasure(unit)) {
            return unit.parent().children().stream();
        }
        if (unit.isMark("=") && units.equals(List.of(unit))) {
            // No assignment is wrong but for what it assigns.
            return code.units().stream()
                    .filter(name -> code.isCalled(name) && name.start() > unit.start())
                    .limit(1)
                    .flatMap(name -> code.chain(name).stream());
        }
        if (unit.is(Role.MARK, Role.KEYWORD)) {
            return unit.parent().children().stream()
                    .filter(_ -> isNameless())
                    .filter(operand -> code.isConstant(operand)
                            || code.isCalled(operand)
                            || (operand.is(Role.NAME)
                                    && unit.is(Role.MARK)
                                    && code.tree().isDeclarative()));
        }
        Stream<Piece> chain = code.units().stream()
                .filter(member -> code.isCalled(member)
                        && code.chain(member).contains(unit)
                        && unit != member
                        && code.isMember(unit));
        // "Use yaml.safe_load" says nothing of json.load.
        Stream<Piece> receiver = code.chain(unit).stream()
                .filter(name -> code.isReceiver(name) && remark.spells(name.text()) && !Specimen.isSelf(name));
        // No arguments, or an empty one, are part of what a call says.
        Stream<Piece> empty = code.beside(unit, 1).filter(_ -> code.isCalled(unit) && !isAnyMember(unit)).stream()
                .map(Piece::parent)
                .flatMap(arguments -> Stream.concat(
                        Stream.of(arguments),
                        arguments.children().stream().skip(1).limit(1)))
                .filter(code::isEmpty)
                .map(list -> list.children().getFirst());
        return Stream.of(chain, receiver, empty).flatMap(pieces -> pieces);
    }

    private boolean isNameless() {
        return units.stream().allMatch(unit -> unit.is(Role.MARK, Role.KEYWORD));
    }

    /// "Not the console" is said of all its members.
    private boolean isAnyMember(Piece unit) {
        return unit != lead
                && code.isReceiver(lead)
                && remark.names(lead)
                && code.chain(unit).equals(List.of(lead, unit))
                && !code.precedes(unit, ".")
                && !remark.spells("." + unit.text())
                && !remark.quotes(unit.text());
    }

    /// Whether it is ordinary code, which is wrong only where it stands.
    private boolean needsItsPlace() {
        Piece subject = sketch(false).subject();
        List<Piece> row = Sketch.around(subject).children();
        if (isValue(subject)) {
            return code.governor(subject)
                            .filter(key -> remark.namesKey(key, subject))
                            .isPresent()
                    || !standsAlone(subject);
        }
        if (code.tree().isDeclarative() && subject.text().startsWith("!")) {
            return false;
        }
        if (!onlyRemoved) {
            // A function that is an argument.
            return units.equals(List.of(lead))
                    && lead.is(Role.KEYWORD)
                    && Specimen.isBracketed(subject.parent())
                    && code.governor(subject).isPresent();
        }
        if (code.isCalled(lead)) {
            return IntStream.range(0, row.size())
                    .anyMatch(at -> row.get(at).is(Role.KEYWORD)
                            && (Sketch.isInfix(row, at) || row.get(at).text().equals("in")));
        }
        Piece first = code.tree().tokens().get(subject.firstToken());
        return lead.is(Role.KEYWORD)
                ? row.getFirst().is(Role.KEYWORD) && first == lead
                : first.isMark(":") && !code.tree().isDeclarative();
    }

    private boolean isValue(Piece subject) {
        return units.contains(subject) || (code.isMeasure(lead) && subject == lead.parent());
    }

    private boolean standsAlone(Piece value) {
        if (code.isMeasure(lead) || value.is(Role.COLOR)) {
            return true;
        }
        return !Specimen.isLiteral(value)
                && !code.isConstant(value)
                && (remark.names(value)
                        || value.type().contains("type")
                        || !Character.isLetter(value.text().charAt(0)));
    }

    /// With the keyword, call or key that governs it, or else with the shape of its neighbours.
    private String inPlace(Sketch sketch) {
        Piece subject = sketch.subject();
        Piece around = Sketch.around(subject);
        Optional<Piece> keyword = code.beside(lead, -1).filter(word -> word.is(Role.KEYWORD) && subject == lead);
        if (keyword.isPresent()) {
            return keyword.get().text() + " " + sketch.pattern();
        }
        Optional<Piece> governor =
                code.governor(subject).filter(name -> Specimen.isBracketed(around) || code.isKey(name));
        if (governor.isPresent()) {
            if (lead.is(Role.KEYWORD) && !remark.names(governor.get())) {
                return sketch.exactly(around.children().getFirst()).pattern();
            }
            code.chain(governor.get()).forEach(sketch::exactly);
            return (onlyRemoved ? sketch.counted() : sketch).pattern();
        }
        for (Piece neighbour : around.children()) {
            if (subject.holds(neighbour) || !code.snippet().holds(neighbour) || neighbour.isMark(";")) {
                continue;
            }
            if (neighbour.is(Role.MARK, Role.KEYWORD) || Specimen.isLiteral(neighbour)) {
                sketch.loosely(neighbour);
            } else if (code.precedes(neighbour, "=") && Specimen.isLiteral(lead)) {
                // A literal that is assigned is a fault only for what it is assigned to.
                sketch.exactly(code.tree().tokens().get(neighbour.endToken() - 1));
            }
        }
        code.units().stream()
                .filter(word -> word.is(Role.KEYWORD)
                        && around.holds(word)
                        && word.start() < lead.start()
                        && remark.names(word))
                .forEach(sketch::exactly);
        return sketch.pattern();
    }

    /// The pattern with its opposite or its mirror image, and then alone.
    private Stream<String> withItsLikes(String pattern) {
        Optional<String> other = units.stream()
                .filter(unit -> unit.is(Role.MARK) && OPPOSITES.containsKey(unit.text()))
                .findFirst()
                .map(operator -> pattern.replace(operator.text(), requireNonNull(OPPOSITES.get(operator.text()))))
                .or(() -> Optional.of(List.of(pattern.split(" \\+ ", -1)))
                        .filter(sides -> sides.size() == 2 && sides.contains("$_") && sides.contains("$STRING"))
                        .map(sides -> String.join(" + ", sides.reversed())));
        return Stream.concat(other.map(like -> pattern + CodePattern.OR + like).stream(), Stream.of(pattern));
    }
}
