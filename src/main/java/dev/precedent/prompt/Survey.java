package dev.precedent.prompt;

import dev.precedent.model.code.Symbol;
import java.util.List;
import java.util.SequencedMap;

/// What a plan may be made of: real files and symbols.
///
/// @param lines each file as it is shown, with its outline if there was room
/// @param files those that a step may change, the likeliest first
/// @param removable those of them that a step may delete or move
/// @param symbols those that a step may rename, by their labels
/// @param separable the labels of those that a step may also move out of their file, or delete
/// @param changed the files that the run has changed, and so can put back
/// @param partial whether the repository has more, which a search could find
public record Survey(
        List<String> lines,
        List<String> files,
        List<String> removable,
        SequencedMap<String, Symbol> symbols,
        List<String> separable,
        List<String> changed,
        boolean partial) {
    public Survey withoutSearch() {
        return new Survey(lines, files, removable, symbols, separable, changed, false);
    }
}
