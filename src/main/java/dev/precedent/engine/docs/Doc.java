package dev.precedent.engine.docs;

import dev.precedent.model.DecisionId;
import dev.precedent.model.chat.Tokens;
import dev.precedent.model.docs.LineRange;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/// A text file, split into parts that are small enough to send one at a time.
///
/// @param sha256 of the file's bytes
/// @param contentHash of its text, which line ends and a byte-order mark do not change
/// @param text with plain line feeds
/// @param parts in order; together they hold every line that an agent may be sent
public record Doc(String path, String sha256, String contentHash, String text, List<Part> parts) {
    /// Consecutive lines, or a piece of one very long line.
    ///
    /// @param headings those that it stands under, outermost first, or its declaration
    /// @param tokens what it costs to send, with the line break that follows it
    /// @param exported the decision that it repeats, if it is in a block that Precedent wrote
    public record Part(
            List<String> headings,
            LineRange lines,
            String text,
            int tokens,
            @Nullable DecisionId exported) {
        public static Part of(List<String> headings, LineRange lines, String text, @Nullable DecisionId exported) {
            return new Part(headings, lines, text, Tokens.estimate(text) + 2, exported);
        }

        String heading() {
            return headings.isEmpty() ? "" : headings.getLast();
        }

        /// What a search sees: a passage under "Buttons" is about buttons even if it never says so.
        String searchable() {
            return text.startsWith("#") || text.startsWith(heading()) ? text : heading() + "\n" + text;
        }
    }

    public int tokens() {
        return parts.stream().mapToInt(Part::tokens).sum();
    }

    /// Every part costs something, so a long doc needs no adding up.
    boolean costsAtMost(int tokens) {
        return parts.size() <= tokens && tokens() <= tokens;
    }

    Doc without(Predicate<Part> unwanted) {
        return new Doc(
                path,
                sha256,
                contentHash,
                text,
                parts.stream().filter(unwanted.negate()).toList());
    }

    /// Its headings, once each, in order.
    List<String> outline() {
        return parts.stream()
                .flatMap(part -> part.headings().stream())
                .distinct()
                .toList();
    }
}
