package dev.precedent.model.diff;

/// One line of a hunk, without its marker and line end.
///
/// @param oldNumber its line number before the change, or 0 for an added line
/// @param newNumber its line number after the change, or 0 for a removed line
public record DiffLine(Kind kind, String text, int oldNumber, int newNumber) {
    /// What the change did to the line.
    public enum Kind {
        CONTEXT,
        ADDED,
        REMOVED
    }
}
