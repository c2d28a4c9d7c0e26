package dev.precedent.learning.guard.drawing;

import static java.util.stream.Collectors.toSet;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.DeltaType;
import dev.precedent.model.diff.DiffLine;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.diff.Hunk;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/// Finds the lines of a change that have since been written another way.
public final class HandEdits {
    private static final int LONGEST_LINE = 400;
    private static final int MOST_IN_ONE_PLACE = 200;
    private static final Pattern FORMATTING = Pattern.compile("[\\s;,()]");
    private static final Pattern PART = Pattern.compile("\\b(?!u[\"'])[\\p{L}\\p{N}_]+|[-+*/%=<>!&|?]+|[\\[`@]");
    private static final Pattern VALUE = Pattern.compile("\"[^\"]*\"|#\\p{XDigit}+\\b|\\d[\\d.]*");

    private HandEdits() {}

    /// A line as it was written, and as it is now.
    public record Rewrite(String path, String bad, String good) {
        /// Whether only a number, a colour or a string is another, which is mostly about that one place.
        public boolean onlyChangesAValue() {
            return VALUE.matcher(unformatted(bad))
                    .replaceAll("0")
                    .equals(VALUE.matcher(unformatted(good)).replaceAll("0"));
        }
    }

    /// What a formatter could have done is not among them.
    ///
    /// @param now the file's text
    public static List<Rewrite> in(FileDiff file, String now) {
        List<String> lines = now.lines().map(String::strip).toList();
        String plain = unformatted(now);
        var rewrites = new ArrayList<Rewrite>();
        for (Hunk hunk : file.hunks()) {
            List<String> lost = hunk.lines().stream()
                    .filter(line ->
                            line.kind() == DiffLine.Kind.ADDED && line.text().length() <= LONGEST_LINE)
                    .map(line -> line.text().strip())
                    .filter(line -> !plain.contains(unformatted(line)))
                    .toList();
            if (lost.isEmpty()) {
                continue;
            }
            Set<String> original = hunk.before().lines().map(String::strip).collect(toSet());
            // This algorithm gives a replaced line as a deletion beside an insertion, so those are taken together.
            var gone = new ArrayList<String>();
            var come = new ArrayList<String>();
            for (var delta : DiffUtils.diff(
                            hunk.after().lines().map(String::strip).toList(),
                            lines,
                            new MyersDiffWithLinearSpace<>(),
                            null,
                            true)
                    .getDeltas()) {
                if (delta.getType() == DeltaType.EQUAL) {
                    rewrites.addAll(paired(file.path(), gone, come));
                    gone.clear();
                    come.clear();
                } else {
                    delta.getSource().getLines().stream().filter(lost::contains).forEach(gone::add);
                    delta.getTarget().getLines().stream()
                            .filter(good ->
                                    !good.isEmpty() && good.length() <= LONGEST_LINE && !original.contains(good))
                            .forEach(come::add);
                }
            }
            rewrites.addAll(paired(file.path(), gone, come));
        }
        return rewrites;
    }

    /// Likewise, where the person's edit itself is known.
    public static List<Rewrite> in(FileDiff edit) {
        return paired(edit.path(), stripped(edit.removed()), stripped(edit.added())).stream()
                .filter(rewrite ->
                        !unformatted(String.join("", stripped(edit.added()))).contains(unformatted(rewrite.bad())))
                .toList();
    }

    private static List<String> stripped(List<DiffLine> lines) {
        return lines.stream()
                .map(line -> line.text().strip())
                .filter(line -> !line.isEmpty() && line.length() <= LONGEST_LINE)
                .toList();
    }

    /// Where no word or operator came or went, a formatter has added braces, dropped quotes or sorted.
    private static List<Rewrite> paired(String path, List<String> gone, List<String> come) {
        Set<String> goneParts = Set.copyOf(parts(String.join(" ", gone)));
        Set<String> comeParts = Set.copyOf(parts(String.join(" ", come)));
        return gone.stream()
                .limit(MOST_IN_ONE_PLACE)
                .flatMap(bad -> come.stream()
                        .limit(MOST_IN_ONE_PLACE)
                        .filter(good -> Drawing.likeness(bad, good) > 0 || come.size() == 1)
                        .max(Comparator.comparingDouble(good -> Drawing.likeness(bad, good)))
                        .filter(good -> !(comeParts.containsAll(parts(bad)) && goneParts.containsAll(parts(good))))
                        .map(good -> new Rewrite(path, bad, good))
                        .stream())
                .toList();
    }

    private static List<String> parts(String code) {
        return PART.matcher(code).results().map(MatchResult::group).toList();
    }

    private static String unformatted(String code) {
        return FORMATTING
                .matcher(code)
                .replaceAll("")
                .replace('\'', '"')
                .toLowerCase(Locale.ROOT)
                .replace("0.", ".");
    }
}
