package dev.precedent.learning.guard.drawing;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.Chunk;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Regular expressions for what a text has and its better version lacks: for comments, strings, and files that have no
/// grammar.
final class Phrases {
    private static final Pattern RUN =
            Pattern.compile("\\d+(?:\\.\\d+)?|[\\p{L}_][\\p{L}\\p{N}_]*(?:-\\p{L}+)*|\\s+|\\S");

    private Phrases() {}

    /// The words that the remark names come first.
    static Stream<String> gone(String bad, String good, Remark remark) {
        List<String> before = runs(bad);
        List<String> stretches = good.isEmpty()
                ? List.of()
                : DiffUtils.diff(before, runs(good)).getDeltas().stream()
                        .map(delta -> withItsNeighbours(before, delta.getSource()))
                        .filter(stretch -> !stretch.isEmpty())
                        .toList();
        return Stream.of(
                        named(bad, good, remark),
                        stretches.stream().map(Phrases::loosely),
                        stretches.stream().map(Phrases::whole))
                .flatMap(patterns -> patterns);
    }

    static Stream<String> named(String bad, String good, Remark remark) {
        List<String> after = runs(good);
        return runs(bad).stream()
                .filter(run -> isWord(run) && !after.contains(run) && remark.spells(run) && remark.names(run))
                .map(Phrases::whole);
    }

    /// The text, wherever it is not part of a longer word.
    static String whole(String text) {
        return (text.matches("(?s)\\w.*") ? "\\b" : "") + quoted(text) + (text.matches("(?s).*\\w") ? "\\b" : "");
    }

    static String quoted(String text) {
        return text.replaceAll("[\\\\.+*?()|\\[\\]{}^$]", "\\\\$0").replaceAll("\\s+", "\\\\s+");
    }

    /// Any number stands for the one that is there.
    private static String loosely(String stretch) {
        return whole(stretch).replaceAll("(?:(?<![\\w#])|(?<=\\\\b))\\d+(\\\\\\.\\d+)?", "[\\\\d.]+");
    }

    /// `http` alone says less than `http://`, and `*` less than `SELECT *`.
    private static String withItsNeighbours(List<String> runs, Chunk<String> gone) {
        String own = String.join("", gone.getLines()).strip();
        if (own.isEmpty()) {
            return own;
        }
        int start = gone.getPosition();
        int end = start + gone.size();
        while (end < runs.size() && runs.get(end).matches("[:/(]")) {
            end++;
        }
        while (own.length() == 1 && start > 0 && !isWord(runs.get(start))) {
            start--;
        }
        return String.join("", runs.subList(start, end)).strip();
    }

    private static boolean isWord(String run) {
        return run.length() > 1 && Character.isLetter(run.charAt(0));
    }

    private static List<String> runs(String text) {
        return RUN.matcher(text).results().map(MatchResult::group).toList();
    }
}
