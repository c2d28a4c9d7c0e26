package dev.precedent.model.run;

/// A precedent or pattern that recall offered to an agent.
///
/// @param id the decision's or the pattern's id
/// @param text what was chosen, or the pattern's name
public record Match(Kind kind, String id, String text, double score, String reason, boolean golden) {
    /// What it was offered as.
    public enum Kind {
        FOLLOW,
        AVOID,
        PATTERN
    }
}
