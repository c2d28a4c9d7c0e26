package dev.precedent.model.code;

import java.util.List;

/// Something that a change took away, and the places that still need it.
///
/// @param gone a declaration's name, or a file's path
/// @param from the file that had the declaration, or else that same path
public record Dangling(String gone, String from, List<Occurrence> uses) {
    /// "`total` is gone, but is still used on 3 lines, such as cart.py:12".
    public String inWords() {
        Occurrence first = uses.getFirst();
        return "`%s` is gone, but is still used %s%s:%d"
                .formatted(
                        gone,
                        uses.size() == 1 ? "at " : "on %,d lines, such as ".formatted(uses.size()),
                        first.path(),
                        first.line());
    }
}
