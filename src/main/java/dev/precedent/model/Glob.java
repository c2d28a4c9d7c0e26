package dev.precedent.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/// A path pattern as editors' rules files mean it: `*`, `?`, `**` and nested `{a,b}`, in any letter case.
///
/// Unlike the JDK's globs, `**/*.ts` also matches at the root, and a pattern with no slash matches in any folder.
/// Brackets are literal, because frameworks put them in file names. A backslash separates folders, as on Windows.
public record Glob(String pattern) {
    private static final int MOST_ALTERNATIVES = 256;

    private static final Pattern WILDCARD = Pattern.compile("\\*\\*/|[*?]");

    /// Whether it matches a path that is relative to the repository and uses forward slashes.
    public boolean matches(String path) {
        return matcher().test(path);
    }

    /// The same test, for many paths. Most fail at a look for the pattern's longest literal.
    public Predicate<String> matcher() {
        record Alternative(String glob, String literal) {}
        List<Alternative> alternatives =
                alternatives(pattern.strip().replace('\\', '/').toLowerCase(Locale.ROOT)).stream()
                        .map(Glob::anchored)
                        .map(glob -> new Alternative(
                                glob,
                                WILDCARD.splitAsStream(glob)
                                        .max(Comparator.comparingInt(String::length))
                                        .orElse("")))
                        .toList();
        return path -> {
            String name = path.toLowerCase(Locale.ROOT);
            for (Alternative each : alternatives) {
                if (name.contains(each.literal()) && matches(each.glob(), name)) {
                    return true;
                }
            }
            return false;
        };
    }

    private static String anchored(String glob) {
        String rooted = glob.replaceFirst("^\\.?/", "");
        if (rooted.endsWith("/")) {
            return rooted + "**";
        }
        return glob.contains("/") ? rooted : "**/" + rooted;
    }

    /// A glob once for each choice that its braces give.
    public static List<String> alternatives(String glob) {
        var done = new ArrayList<String>();
        var open = new ArrayDeque<>(List.of(glob));
        while (!open.isEmpty() && done.size() < MOST_ALTERNATIVES) {
            String next = open.pop();
            int close = next.indexOf('}', next.indexOf('{') + 1);
            int start = next.lastIndexOf('{', close);
            if (start < 0) {
                done.add(next);
                continue;
            }
            for (String choice : next.substring(start + 1, close).split(",", -1)) {
                open.push(next.substring(0, start) + choice.strip() + next.substring(close + 1));
            }
        }
        return done;
    }

    /// Tracks every position that the pattern so far can reach, so that no pattern can make it backtrack.
    private static boolean matches(String glob, String path) {
        var reached = new BitSet();
        reached.set(0);
        int at = 0;
        while (at < glob.length() && !reached.isEmpty()) {
            String token =
                    glob.startsWith("**/", at) ? "**/" : glob.startsWith("**", at) ? "**" : glob.substring(at, at + 1);
            reached = advance(reached, token, path);
            at += token.length();
        }
        return reached.get(path.length());
    }

    private static BitSet advance(BitSet from, String token, String path) {
        var to = new BitSet();
        int first = from.nextSetBit(0);
        for (int end = first; end <= path.length(); end++) {
            boolean steps = end > first;
            char last = steps ? path.charAt(end - 1) : 0;
            to.set(
                    end,
                    switch (token) {
                        case "**" -> true;
                        case "**/" -> from.get(end) || last == '/';
                        case "*" -> from.get(end) || (steps && to.get(end - 1) && last != '/');
                        case "?" ->
                            steps
                                    && from.get(Math.max(0, end - width(last)))
                                    && last != '/'
                                    && !Character.isHighSurrogate(last);
                        default -> steps && from.get(end - 1) && last == token.charAt(0);
                    });
        }
        return to;
    }

    private static int width(char last) {
        return Character.isLowSurrogate(last) ? 2 : 1;
    }

    @Override
    public String toString() {
        return pattern;
    }
}
