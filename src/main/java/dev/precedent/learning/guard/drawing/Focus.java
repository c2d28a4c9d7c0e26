package dev.precedent.learning.guard.drawing;

import dev.precedent.model.code.Piece;
import dev.precedent.model.code.Piece.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/// The units of a bad example that are at fault.
///
/// @param lead the one that says most
record Focus(Specimen code, Remark remark, Piece lead, List<Piece> units) {
    /// Nothing if only variables and punctuation are among them.
    ///
    /// @param apart whether the suspects may have nothing to do with each other
    static Optional<Focus> among(List<Piece> suspects, boolean apart, Specimen code, Remark remark) {
        List<Piece> telling = suspects.stream()
                .filter(unit -> !Specimen.isPunctuation(unit) && !unit.is(Role.TEXT))
                .filter(unit -> !unit.is(Role.VARIABLE) || isTelling(unit, suspects, apart, code, remark))
                .toList();
        return telling.stream()
                .min(Comparator.comparing((Piece unit) -> !remark.names(unit) || Specimen.isLiteral(unit))
                        .thenComparingInt(unit -> rank(unit, code)))
                .map(lead -> new Focus(code, remark, lead, telling))
                .map(all -> new Focus(code, remark, all.lead, all.companions(apart)));
    }

    /// A variable says something if the remark names it, or if it is an object or a class from elsewhere. An import's
    /// name only follows from its path.
    private static boolean isTelling(
            Piece variable, List<Piece> suspects, boolean apart, Specimen code, Remark remark) {
        boolean swappedClass = apart
                && Character.isUpperCase(variable.text().charAt(0))
                && !variable.parent().is(Role.DECLARATION)
                && !code.precedes(variable, "=");
        return (remark.names(variable) || swappedClass || (code.isReceiver(variable) && !Specimen.isSelf(variable)))
                && suspects.stream()
                        .noneMatch(path ->
                                path.is(Role.STRING) && Specimen.word(path).equals('"' + variable.text() + '"'));
    }

    private static int rank(Piece unit, Specimen code) {
        if (code.isReceiver(unit) || unit.is(Role.NAME)) {
            return 0;
        }
        return unit.is(Role.KEYWORD) ? 1 : unit.is(Role.MARK) ? 2 : unit.is(Role.VARIABLE) ? 3 : 4;
    }

    /// Of a row of one operator the first stands for all, but `!!` is not `!`.
    private List<Piece> companions(boolean apart) {
        var chosen = new ArrayList<Piece>();
        for (Piece unit : units) {
            boolean repeats = chosen.stream()
                    .anyMatch(first -> first.text().equals(unit.text())
                            && (!first.parent().holds(unit) || first.parent() == unit.parent()));
            if (unit == lead || (!repeats && belongs(unit, apart))) {
                chosen.add(unit);
            }
        }
        return chosen;
    }

    private boolean belongs(Piece unit, boolean apart) {
        boolean level = code.depth(unit) == code.depth(lead);
        if (code.chain(unit).contains(lead) || code.chain(lead).contains(unit)) {
            return true;
        }
        if (code.isKey(lead) && lead.parent().holds(unit)) {
            return remark.names(unit) || code.isConstant(unit);
        }
        // What a named keyword governs may be anything.
        if (lead.is(Role.KEYWORD)
                && remark.names(lead)
                && unit.start() > lead.start()
                && lead.parent().holds(unit)) {
            return remark.names(unit) || (unit.parent() == lead.parent() && !Specimen.isLiteral(unit));
        }
        // A string says what an operator does to it, and nothing of any other syntax.
        if (unit.is(Role.STRING) && lead.is(Role.MARK)) {
            return unit.parent().children().size() == 3 && unit.parent() == lead.parent();
        }
        if (unit.parent() == lead.parent()) {
            return true;
        }
        boolean aside = unit.is(Role.KEYWORD)
                && units.stream().noneMatch(other -> other != unit && other.parent() == unit.parent());
        return !apart
                && (remark.names(unit)
                        || (!aside
                                && !code.isKey(lead)
                                && (level || (!remark.names(lead) && !Specimen.isLiteral(unit)))));
    }
}
