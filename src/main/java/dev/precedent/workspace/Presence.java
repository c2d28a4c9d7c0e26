package dev.precedent.workspace;

import dev.precedent.model.diff.DiffLine;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.diff.Hunk;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// Tells whether a file holds a change or has gone back to how it was, whatever has happened to its other lines.
///
/// Each run of changed lines is looked for in its old and its new form, and the form that sits in more of its context
/// wins. A file that has neither, because those lines were rewritten since, is neither changed nor reverted.
enum Presence {
    CHANGED,
    REVERTED,
    NEITHER;

    private static final int CONTEXT = 3;

    /// Stands before the first line and after the last, as context for a change at either end.
    private static final String EDGE = "\n";

    /// @param text the file with `\n` line ends, if it exists
    static Presence of(FileDiff change, Optional<String> text) {
        if (text.isEmpty()) {
            return change.created() ? REVERTED : NEITHER;
        }
        List<String> file = betweenEdges(ExactText.lines(text.get()));
        var found = EnumSet.noneOf(Presence.class);
        for (Hunk hunk : change.hunks()) {
            List<DiffLine> lines = hunk.lines();
            for (int from = 0; from < lines.size(); from++) {
                int to = from;
                while (to < lines.size() && lines.get(to).kind() != DiffLine.Kind.CONTEXT) {
                    to++;
                }
                if (to > from) {
                    int after = Form.of(lines, from, to, DiffLine.Kind.REMOVED).fit(file);
                    Form old = Form.of(lines, from, to, DiffLine.Kind.ADDED);
                    int before = old.fit(file);
                    // Short lines recur, so the old form may turn up by chance, away from its real place.
                    boolean back = before > after && before >= old.bestPlace(file);
                    found.add(after > before ? CHANGED : back ? REVERTED : NEITHER);
                    from = to;
                }
            }
        }
        return found.isEmpty() ? CHANGED : found.size() == 1 ? found.iterator().next() : NEITHER;
    }

    private static List<String> betweenEdges(List<String> lines) {
        return Stream.of(List.of(EDGE), lines, List.of(EDGE))
                .flatMap(List::stream)
                .toList();
    }

    /// A run of changed lines as it was or as it became.
    ///
    /// @param above its context, nearest line first, as is `below`
    private record Form(List<String> above, List<String> body, List<String> below) {
        static Form of(List<DiffLine> hunk, int from, int to, DiffLine.Kind without) {
            return new Form(
                    context(texts(hunk.subList(0, from), without).reversed()),
                    texts(hunk.subList(from, to), without),
                    context(texts(hunk.subList(to, hunk.size()), without)));
        }

        private static List<String> texts(List<DiffLine> lines, DiffLine.Kind without) {
            return lines.stream()
                    .filter(line -> line.kind() != without)
                    .map(line -> new ExactText(line.text()).plain())
                    .toList();
        }

        /// Git gives less context than usual only where the file ends.
        private static List<String> context(List<String> outwards) {
            return Stream.concat(outwards.stream(), Stream.of(EDGE))
                    .limit(CONTEXT)
                    .toList();
        }

        /// How many lines of context surround its best occurrence, or -1 if it has none that convinces.
        int fit(List<String> file) {
            int best = -1;
            for (int at = 1; at + body.size() < file.size(); at++) {
                if (file.subList(at, at + body.size()).equals(body)) {
                    int up = shared(above, file.subList(0, at).reversed());
                    int down = shared(below, file.subList(at + body.size(), file.size()));
                    // An absence shows only in its two sides meeting.
                    boolean convinces = body.isEmpty()
                            ? up > 0 && down > 0
                            : (up > 0 && down > 0) || up == above.size() || down == below.size();
                    best = convinces ? Math.max(best, up + down) : best;
                }
            }
            return best;
        }

        /// How many lines of its context the file has at most, with anything at all between the two sides.
        int bestPlace(List<String> file) {
            int up = 0;
            int best = 0;
            for (int at = 1; at < file.size(); at++) {
                up = Math.max(up, shared(above, file.subList(0, at).reversed()));
                best = Math.max(best, up + shared(below, file.subList(at, file.size())));
            }
            return best;
        }

        private static int shared(List<String> context, List<String> lines) {
            int count = 0;
            while (count < Math.min(context.size(), lines.size())
                    && context.get(count).equals(lines.get(count))) {
                count++;
            }
            return count;
        }
    }
}
