package dev.precedent.workspace.find;

import static java.util.stream.Collectors.groupingBy;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/// The files that a text names: by a path, absolute or relative, as in a stack trace, or by a name that only one has.
///
/// @param certain those that are surely meant
/// @param possible those that share a name that the text gives, such as `index.ts`
record MentionedFiles(Set<String> certain, Set<String> possible) {
    private static final Pattern SOMEONE_ELSES =
            Pattern.compile("/(node_modules|site-packages|lib/python[\\d.]*|registry|pkg/mod)/");
    private static final int LONGEST_PREFIX = 300;

    static MentionedFiles in(String text, List<String> paths) {
        String folded = " " + text.replace('\\', '/').toLowerCase(Locale.ROOT) + "  ";
        var mentions = new MentionedFiles(new HashSet<>(), new HashSet<>());
        paths.stream().collect(groupingBy(MentionedFiles::name)).forEach((name, namesakes) -> {
            for (int at = folded.indexOf(name); at >= 0; at = folded.indexOf(name, at + name.length())) {
                int end = at + name.length();
                if (endsName(folded, end)) {
                    mentions.add(folded, end, namesakes, text);
                }
            }
        });
        return mentions;
    }

    private void add(String folded, int end, List<String> namesakes, String text) {
        var byLength = new TreeMap<>(namesakes.stream()
                .filter(path -> name(path).contains(".") || isNamedPlainly(path, text))
                .collect(groupingBy(path -> spelledLength(folded, end, path.toLowerCase(Locale.ROOT)))));
        byLength.remove(0);
        if (!byLength.isEmpty()) {
            List<String> meant = byLength.lastEntry().getValue();
            List<String> inFull = meant.stream()
                    .filter(path -> path.length() == byLength.lastKey())
                    .toList();
            List<String> best = inFull.isEmpty() ? meant : inFull;
            (best.size() == 1 ? certain : possible).addAll(best);
        }
    }

    /// A name with no extension may be an ordinary word: `Makefile` and `./check` name files, and "check" does not.
    private static boolean isNamedPlainly(String path, String text) {
        return text.contains(path.contains("/") || path.endsWith("file") ? path : "./" + path);
    }

    /// How much of the path's end is spelled out before `end`, or 0 if the text puts that name somewhere else.
    private static int spelledLength(String text, int end, String path) {
        int from = 0;
        do {
            int length = path.length() - from;
            int start = end - length;
            if (text.regionMatches(start, path, from, length) && start > 0 && !isInName(text.charAt(start - 1))) {
                String before = text.substring(Math.max(0, start - LONGEST_PREFIX), start);
                String folders = before.substring(Math.max(before.lastIndexOf(' '), before.lastIndexOf('\n')) + 1);
                boolean inOtherFolder = before.endsWith("/")
                        && start > 1
                        && (isInName(text.charAt(start - 2)) || "])".indexOf(text.charAt(start - 2)) >= 0)
                        && !before.endsWith("./");
                // Only a whole path may follow other folders: those of the checkout's own location.
                boolean located = from == 0
                        && (path.contains("/") || folders.matches("\\W*(\\w+:)?/.*") || folders.contains("(/"));
                return !inOtherFolder
                                || (located
                                        && !SOMEONE_ELSES.matcher("/" + folders).find())
                        ? length
                        : 0;
            }
            from = path.indexOf('/', from) + 1;
        } while (from > 0);
        return 0;
    }

    /// `app.js` is not named by `app.json` or `app.js.map`, but is at the end of a sentence.
    private static boolean endsName(String text, int end) {
        return end + 1 < text.length()
                && (text.charAt(end) == '.'
                        ? !Character.isLetterOrDigit(text.charAt(end + 1))
                        : !isInName(text.charAt(end)));
    }

    private static boolean isInName(char character) {
        return Character.isLetterOrDigit(character) || "_-.".indexOf(character) >= 0;
    }

    private static String name(String path) {
        return path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
    }
}
