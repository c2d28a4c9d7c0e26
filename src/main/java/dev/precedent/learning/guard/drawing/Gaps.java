package dev.precedent.learning.guard.drawing;

import dev.precedent.learning.guard.CodePattern;
import dev.precedent.model.code.Piece;
import dev.precedent.model.code.Piece.Role;
import dev.precedent.model.knowledge.Guard;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// Guards for bad code that lacks something, or has only the wrong number or order of things.
record Gaps(Contrast contrast, Remark remark, String glob) {
    Stream<Guard> guards() {
        Specimen bad = contrast.bad();
        if (contrast.steps().isEmpty() || bad.units().isEmpty()) {
            return Stream.empty();
        }
        Contrast.Step first = contrast.steps().getFirst();
        List<Piece> neighbours = Stream.of(first.at() - 1, first.at())
                .filter(at -> at >= 0 && at < bad.units().size())
                .map(bad.units()::get)
                .toList();
        if (!contrast.changed().isEmpty()) {
            return Stream.concat(
                    lackingALiteral(),
                    Stream.of(contrast.changedSpan())
                            .filter(span -> !span.isEmpty())
                            .map(span -> forbidding(shapeOf(span))));
        }
        Piece holder = neighbours.getFirst().with(neighbours.getLast());
        return Stream.of(
                        lackingAKey(holder),
                        lackingAStatement(holder, neighbours),
                        lackingAWrapper(),
                        Stream.of(forbidding(shapeOf(neighbours))))
                .flatMap(guards -> guards);
    }

    /// The call, statement or list around some units, with as many parts as it has.
    private String shapeOf(List<Piece> units) {
        Specimen bad = contrast.bad();
        var sketch = new Sketch(bad).counted();
        Piece within = units.stream().reduce(Piece::with).orElseThrow();
        for (Piece unit : units) {
            if (Specimen.isBracketed(unit.parent())
                    && (unit.opens() || unit.closes())
                    && !unit.parent().holds(within)) {
                List<Piece> ends = unit.parent().children();
                sketch.as(
                        unit.parent(),
                        ends.getFirst().text() + "$$$" + ends.getLast().text());
            } else if (unit.is(Role.MARK, Role.KEYWORD)
                    || bad.isCalled(unit)
                    || (Specimen.isLiteral(unit) && isWrappedOrMoved(unit))) {
                sketch.loosely(unit);
            } else if (!Specimen.isBracketed(within)
                    || units.size() == 1
                    || !contrast.changed().isEmpty()) {
                sketch.any(unit);
            }
        }
        Piece list = Specimen.isBracketed(within) || !Specimen.isBracketed(within.parent()) ? within : within.parent();
        if (Specimen.isBracketed(list)
                && !list.type().contains("parenthesized")
                && (list == within || within.isToken() || within.is(Role.STRING))) {
            // With no call to know it by, only what it holds tells it from other lists.
            if (list.firstToken() > 0 && !bad.isCalled(bad.tree().tokens().get(list.firstToken() - 1))) {
                contrast.changed().stream()
                        .filter(unit -> unit.is(Role.VARIABLE, Role.NAME))
                        .forEach(sketch::exactly);
            }
            sketch.exactly(list.children().getFirst());
            if (list.firstToken() > 0) {
                Optional.of(bad.tree().tokens().get(list.firstToken() - 1))
                        .filter(bad::isCalled)
                        .ifPresent(name -> bad.chain(name).forEach(sketch::exactly));
            }
            Piece around = Sketch.around(list);
            around.children().stream()
                    .limit(1)
                    .filter(word -> word.is(Role.KEYWORD))
                    .forEach(sketch::exactly);
            return sketch.pattern(sketch.subject().with(around));
        }
        Piece subject = sketch.subject();
        return sketch.pattern(subject.isToken() || subject.is(Role.STRING) ? Sketch.around(subject) : subject);
    }

    private boolean isWrappedOrMoved(Piece literal) {
        return contrast.changed().contains(literal) || contrast.steps().size() > 1;
    }

    /// A named argument or an attribute.
    private Stream<Guard> lackingAKey(Piece holder) {
        Specimen bad = contrast.bad();
        Optional<String> key = contrast.come().stream()
                .filter(unit -> !Specimen.isPunctuation(unit))
                .limit(1)
                .filter(contrast.good()::isKey)
                .map(name -> CodePattern.quote(name.text()) + (contrast.good().precedes(name, "=") ? "=" : ": ") + "$_")
                .findAny();
        List<Piece> own = bad.units().stream().filter(holder::holds).toList();
        Optional<String> head = own.size() > 2 && own.getFirst().isMark("<")
                ? Optional.of("<%s $$$%s"
                        .formatted(
                                CodePattern.quote(own.get(1).text()),
                                own.getLast().text()))
                : Stream.iterate(holder, piece -> !piece.isRoot(), Piece::parent)
                        .filter(list -> Specimen.isBracketed(list) && list.firstToken() > 0)
                        .map(list -> bad.tree().tokens().get(list.firstToken() - 1))
                        .filter(name -> bad.isCalled(name) && bad.snippet().holds(name))
                        .findFirst()
                        .map(name -> headOf(bad, name));
        return key.flatMap(wanted -> head.map(when -> requiring(wanted, when, Guard.Within.MATCH))).stream();
    }

    /// A further line, which goes with one on the same object, or that the remark names, or else with the nearest.
    private Stream<Guard> lackingAStatement(Piece holder, List<Piece> neighbours) {
        Specimen bad = contrast.bad();
        Specimen good = contrast.good();
        Piece gap = neighbours.getFirst();
        boolean ownLine = good.tree()
                                .text()
                                .substring(
                                        good.snippet().start(), good.snippet().end())
                                .lines()
                                .count()
                        > bad.tree()
                                .text()
                                .substring(bad.snippet().start(), bad.snippet().end())
                                .lines()
                                .count()
                || contrast.come().stream()
                        .anyMatch(unit -> good.follows(unit, ";")
                                || (good.precedes(unit, ";")
                                        && good.isKey(contrast.come().getFirst())));
        if (!ownLine || (Specimen.isBracketed(holder) && holder.children().size() == 2)) {
            return Stream.empty();
        }
        Optional<Piece> wanted = heads(good, contrast.come()).min(Comparator.comparing(name -> !remark.names(name)));
        Optional<Piece> when = heads(bad, bad.units())
                .min(Comparator.comparing((Piece name) -> wanted.filter(also -> good.chain(also)
                                        .getFirst()
                                        .text()
                                        .equals(bad.chain(name).getFirst().text()))
                                .isEmpty())
                        .thenComparing(name -> !remark.names(name))
                        .thenComparingInt(name -> Math.abs(name.start() - gap.start())));
        return wanted
                .flatMap(also ->
                        when.map(name -> requiring(headOf(good, also), withValue(bad, name), Guard.Within.DECLARATION)))
                .stream();
    }

    /// An argument that should have been in quotes.
    private Stream<Guard> lackingALiteral() {
        Specimen good = contrast.good();
        return contrast.come().stream()
                .filter(string -> string.is(Role.STRING)
                        && contrast.onlySwaps()
                        && contrast.changed().getFirst().is(Role.TEXT))
                .flatMap(string -> good.governor(string).filter(good::isCalled).stream()
                        .map(name -> forbidding(headOf(good, name))
                                .except(new Sketch(good)
                                        .exactly(name)
                                        .loosely(string)
                                        .pattern())));
    }

    /// An `await`, or a call around what was there.
    private Stream<Guard> lackingAWrapper() {
        Specimen bad = contrast.bad();
        Contrast.Step first = contrast.steps().getFirst();
        if (first.at() >= bad.units().size()
                || first.come().size() != 1
                || !first.come().getFirst().is(Role.KEYWORD)) {
            return Stream.empty();
        }
        Piece next = bad.units().get(first.at());
        return bad.units().stream()
                .filter(name -> bad.isCalled(name) && (bad.chain(name).contains(next) || Specimen.isSelf(next)))
                .limit(1)
                .map(name -> headOf(bad, name))
                .map(call -> forbidding(call).except(first.come().getFirst().text() + " " + call));
    }

    private static Stream<Piece> heads(Specimen code, List<Piece> units) {
        return units.stream().filter(unit -> code.isCalled(unit) || code.isKey(unit));
    }

    private static String headOf(Specimen code, Piece name) {
        var sketch = new Sketch(code);
        code.chain(name).forEach(sketch::exactly);
        return sketch.pattern();
    }

    /// A style's keyword is part of what it says: `outline: none` is not any `outline`.
    private static String withValue(Specimen code, Piece name) {
        var sketch = new Sketch(code);
        code.chain(name).forEach(sketch::exactly);
        name.parent().children().stream()
                .filter(value -> code.isKey(name) && value.is(Role.NAME))
                .forEach(sketch::exactly);
        return sketch.pattern();
    }

    private Guard forbidding(String pattern) {
        return new Guard(glob, Guard.Kind.FORBIDDEN, pattern, Guard.Reads.CODE);
    }

    private Guard requiring(String pattern, String when, Guard.Within within) {
        return new Guard(
                glob,
                Guard.Kind.REQUIRED,
                pattern,
                Guard.Reads.CODE,
                new Guard.When(when, within),
                List.of(),
                null,
                Guard.Making.WRITTEN);
    }
}
