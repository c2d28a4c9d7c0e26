package dev.precedent.model.docs;

/// Consecutive lines of a doc, word for word.
///
/// @param heading the heading or declaration that it stands under, or an empty string
/// @param relevance how much it bears on the task, from 0 to 1, on one scale for all docs and agents
public record Passage(String heading, LineRange lines, String text, double relevance) {
    /// The text under its heading. A bullet from under "Don't" would say the opposite without it.
    public String headed() {
        return text.contains(heading) ? text : heading + ":\n" + text;
    }
}
