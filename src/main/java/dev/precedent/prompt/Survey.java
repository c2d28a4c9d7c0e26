package dev.precedent.prompt;

import dev.precedent.model.code.Symbol;
import java.util.List;
import java.util.SequencedMap;

/// What a plan may be made of: real files and symbols.
///
/// @param lines each file as it is shown, with its outline if there was room
/// @param files those that a step may change, the likeliest first
/// @param symbols those that a step may rename, move or remove, by their labels
/// @param changed the files that the run has changed, and so can put back
/// @param partial whether the repository has more, which a search could find
public record Survey(List<String> lines, List<String> files, SequencedMap<String, Symbol> symbols, List<String> changed, boolean partial) {
 public Survey withoutSearch() {
 return new Survey(lines, files, symbols, changed, false);
 }
}
