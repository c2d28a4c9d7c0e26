package dev.precedent.prompt;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// The files that a text spells out, by path or by name, in whatever language the rest of it is.
///
/// @param missing what is spelled like a file that the repository does not have
public record NamedFiles(List<String> existing, List<String> missing) {
    /// Scripts that put no space before a path are no part of one.
    private static final String IN_PATH =
            "[\\p{L}\\p{N}_./@+$\\[\\]()\\-&&[^\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\p{IsThai}]]";

    private static final Pattern PATH =
            Pattern.compile("(?<!%1$s)%1$s{0,400}\\.[A-Za-z][A-Za-z0-9]{0,11}(?![\\w(/]|\\.\\w)".formatted(IN_PATH));
    private static final Pattern PLAIN = Pattern.compile(IN_PATH + "*\\.\\w+");
    private static final Pattern KNOWN_KIND = Pattern.compile(
            "(?i).*(/.*|\\.(md|txt|json|ya?ml|toml|xml|html|s?css|[cm]?[jt]sx?|vue|py|java|kt|go|rs|rb|php|sh|sql|c|h|cpp|cs))");

    /// A name that several files share names none of them. A check's output may give a path in full.
    public static NamedFiles in(String text, List<String> files) {
        var existing = new LinkedHashSet<String>();
        var missing = new ArrayList<String>();
        files.stream()
                .filter(file -> text.contains(file) && !PLAIN.matcher(file).matches() && !isAWord(file))
                .forEach(existing::add);
        for (String name : spelled(text)) {
            List<String> matches = files.contains(name)
                    ? List.of(name)
                    : files.stream()
                            .filter(file -> endsWith(file, name) || (name.startsWith("/") && endsWith(name, file)))
                            .toList();
            if (matches.size() == 1) {
                existing.add(matches.getFirst());
            } else if (matches.isEmpty()
                    && !name.startsWith("/")
                    && KNOWN_KIND.matcher(name).matches()
                    && existing.stream().noneMatch(file -> file.endsWith(name))) {
                missing.add(name);
            }
        }
        return new NamedFiles(List.copyOf(existing), List.copyOf(missing));
    }

    /// The text with each path cut to its bare name. Folders and extensions say where, and would match anything there.
    public static String withoutFolders(String text) {
        return PATH.matcher(text)
                .replaceAll(path ->
                        Matcher.quoteReplacement(path.group().contains("/") ? bareName(path.group()) : path.group()));
    }

    /// A file's name, without its folders and its extension.
    public static String bareName(String path) {
        return path.replaceAll("^.*/|\\.[^./]*$", "");
    }

    private static List<String> spelled(String text) {
        return PATH.matcher(text.replace('\\', '/'))
                .results()
                .map(path -> afterOpenBracket(path.group()).replaceFirst("^\\./", ""))
                .distinct()
                .toList();
    }

    /// `[id]/page.tsx` is a path, and `total(Cart.java` only ends in one.
    private static String afterOpenBracket(String word) {
        int round = word.lastIndexOf('(') > word.lastIndexOf(')') ? word.lastIndexOf('(') : -1;
        int square = word.lastIndexOf('[') > word.lastIndexOf(']') ? word.lastIndexOf('[') : -1;
        return word.substring(Math.max(round, square) + 1);
    }

    /// A script called `check` is not named by every text that has the word.
    private static boolean isAWord(String file) {
        return file.chars().allMatch(Character::isLowerCase);
    }

    private static boolean endsWith(String path, String tail) {
        int start = path.length() - tail.length();
        return start >= 0
                && path.regionMatches(true, start, tail, 0, tail.length())
                && (start == 0 || path.charAt(start - 1) == '/');
    }
}
