package dev.precedent.prompt;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/// Finds the line of a file that a text is most about.
public final class Anchor {
    private static final Pattern IDENTIFIER = Pattern.compile("[\\p{L}_$][\\p{L}\\p{N}_$-]*");
    private static final Pattern OPENS_BLOCK = Pattern.compile(".*[{:(]\\s*");
    private static final double DECLARATION_WEIGHT = 1.5;

    private Anchor() {}

    /// A line that the text gives by number, as a stack trace does; else the one with the text's rarest words, a
    /// declaration before a use; else the last. Counts from 0.
    public static int in(Excerpt file, String about, Function<String, List<String>> terms) {
        return numbered(file, about).orElseGet(() -> byWords(file.lines(), about, terms));
    }

    private static OptionalInt numbered(Excerpt file, String about) {
        String name = file.path().substring(file.path().lastIndexOf('/') + 1);
        return Pattern.compile("(?<![\\w-])" + Pattern.quote(name) + "(?::\\[?|\\(|\"?,? line )(\\d{1,7})")
                .matcher(about)
                .results()
                .mapToInt(found -> Integer.parseInt(found.group(1)) - 1)
                .filter(line -> line >= 0 && line < file.lines().size())
                .findFirst();
    }

    private static int byWords(List<String> lines, String about, Function<String, List<String>> terms) {
        Set<String> wanted = words(about, terms);
        var linesWith = new HashMap<String, Integer>();
        var shared = new ArrayList<Set<String>>();
        for (String line : lines) {
            Set<String> words = words(line, terms);
            words.retainAll(wanted);
            words.forEach(word -> linesWith.merge(word, 1, Integer::sum));
            shared.add(words);
        }
        int best = lines.size() - 1;
        double bestScore = 0;
        for (int i = 0; i < lines.size(); i++) {
            double score = shared.get(i).stream()
                            .mapToDouble(word -> Math.log1p((double) lines.size() / linesWith.getOrDefault(word, 1)))
                            .sum()
                    * (OPENS_BLOCK.matcher(lines.get(i)).matches() ? DECLARATION_WEIGHT : 1);
            if (score > bestScore) {
                best = i;
                bestScore = score;
            }
        }
        return best;
    }

    /// Whole identifiers count beside their parts, so that `priceOf` beats a line that only has "price".
    private static Set<String> words(String text, Function<String, List<String>> terms) {
        var words = new HashSet<>(terms.apply(text));
        IDENTIFIER
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(identifier -> !identifier.matches("\\p{L}\\p{Ll}*"))
                .forEach(identifier -> words.add("=" + identifier));
        return words;
    }
}
