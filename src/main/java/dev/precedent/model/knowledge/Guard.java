package dev.precedent.model.knowledge;

/// A rule that Verify enforces on the lines that a change adds to the files of a glob.
///
/// @param pattern a regular expression in RE2 syntax, which matches in linear time
public record Guard(String glob, Kind kind, String pattern) {
    /// No added line may match a `FORBIDDEN` pattern; some added line of each file must match a `REQUIRED` one.
    public enum Kind {
        FORBIDDEN,
        REQUIRED
    }
}
