package dev.precedent.learning.guard.drawing;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.Chunk;
import dev.precedent.model.code.Piece;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/// How the good code differs from the bad, unit by unit.
record Contrast(Specimen bad, Specimen good, List<Step> steps) {
    private static final Set<String> LOGIC = Set.of(
            "!", "not", "&&", "||", "and", "or", "+", "-", "*", "/", "<", "<=", ">", ">=", "==", "!=", "===", "!==");

    /// @param at the index in the bad code at which it happens
    record Step(int at, List<Piece> gone, List<Piece> come) {}

    /// Semicolons are a matter of taste, and so are quotes unless nothing else differs.
    static Contrast of(Specimen bad, Specimen good) {
        List<Step> steps = steps(bad, good, Specimen::placedWord);
        return new Contrast(bad, good, steps.isEmpty() ? steps(bad, good, (_, unit) -> unit.text()) : steps);
    }

    private static List<Step> steps(Specimen bad, Specimen good, BiFunction<Specimen, Piece, String> word) {
        return DiffUtils.diff(
                        bad.units().stream().map(unit -> word.apply(bad, unit)).toList(),
                        good.units().stream()
                                .map(unit -> word.apply(good, unit))
                                .toList())
                .getDeltas()
                .stream()
                .map(delta -> new Step(
                        delta.getSource().getPosition(), part(bad, delta.getSource()), part(good, delta.getTarget())))
                .filter(step -> !step.gone().isEmpty() || !step.come().isEmpty())
                .toList();
    }

    private static List<Piece> part(Specimen code, Chunk<String> chunk) {
        return code.units().subList(chunk.getPosition(), chunk.getPosition() + chunk.size()).stream()
                .filter(unit -> !unit.isMark(";"))
                .toList();
    }

    /// Those that were taken out or moved.
    List<Piece> changed() {
        return steps.stream().flatMap(step -> step.gone().stream()).toList();
    }

    /// From the first that changed to the last, which for a move takes in what it passed.
    List<Piece> changedSpan() {
        Step last = steps.getLast();
        return bad
                .units()
                .subList(
                        steps.getFirst().at(),
                        Math.min(bad.units().size(), last.at() + last.gone().size()))
                .stream()
                .filter(unit -> !unit.isMark(";"))
                .toList();
    }

    List<Piece> come() {
        return steps.stream().flatMap(step -> step.come().stream()).toList();
    }

    /// Those of which the good code has fewer. A name that it still has is not at fault.
    List<Piece> gone() {
        List<String> before = bad.words();
        List<String> after = good.words();
        return changed().stream()
                .filter(unit -> Collections.frequency(after, bad.placedWord(unit))
                        < (unit.is(Piece.Role.MARK, Piece.Role.KEYWORD)
                                ? Collections.frequency(before, bad.placedWord(unit))
                                : 1))
                .toList();
    }

    List<Piece> echoes() {
        return bad.units().stream()
                .filter(unit -> unit.is(Piece.Role.VARIABLE) && good.words().contains(unit.text()))
                .filter(unit -> Collections.frequency(good.words(), unit.text())
                        < Collections.frequency(bad.words(), unit.text()))
                .toList();
    }

    /// Whether one operator was added, dropped or swapped for another that computes something else. That mends one
    /// place, and says nothing against the operator.
    boolean changesLogic() {
        if (steps.size() != 1 || bad.tree().isDeclarative()) {
            return false;
        }
        List<Piece> before = operators(changed());
        List<Piece> after = operators(come());
        boolean stricter = before.size() == 1
                && after.size() == 1
                && after.getFirst().text().matches("[=!]==")
                && after.getFirst().text().startsWith(before.getFirst().text());
        List<Piece> both = Stream.concat(before.stream(), after.stream()).toList();
        return !both.isEmpty()
                && before.size() <= 1
                && after.size() <= 1
                && !stricter
                && both.stream()
                        .allMatch(unit -> LOGIC.contains(unit.text())
                                && !unit.parent().type().contains("non_null"));
    }

    private static List<Piece> operators(List<Piece> units) {
        return units.stream().filter(unit -> !unit.is(Piece.Role.NUMBER)).toList();
    }

    /// Whether each step swaps one unit for another, so that none need have to do with the next.
    boolean onlySwaps() {
        return steps.stream()
                .allMatch(step -> step.gone().size() == 1 && step.come().size() == 1);
    }

    /// The first unit that came in this one's place.
    Optional<Piece> replacement(Piece unit) {
        return steps.stream()
                .filter(step -> step.gone().contains(unit))
                .flatMap(step -> step.come().stream())
                .findFirst();
    }
}
