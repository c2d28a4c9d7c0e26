package dev.precedent.formats.docs;

import java.util.List;

/// A line at which a doc may be cut.
///
/// @param headings what the text from here on stands under
record Seam(int line, Kind kind, List<String> headings) {
    /// What starts at a seam.
    enum Kind {
        /// A new subject, which stays with the text that follows it.
        HEADING,
        /// A new subject that stands by itself.
        DECLARATION,
        /// More of the same subject.
        BLOCK
    }
}
