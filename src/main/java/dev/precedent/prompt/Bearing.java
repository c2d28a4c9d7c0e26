package dev.precedent.prompt;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.precedent.model.docs.LineRange;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// How much each line of a file has to do with a text: by its number, as a stack trace gives it, or by its rare words.
public final class Bearing {
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_$][\\w$-]*");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_$-]+");
    private static final double GIVEN_BY_NUMBER = 1_000;

    private final double[] scores;

    public Bearing(Excerpt file, String about, Function<String, List<String>> terms) {
        Set<String> wanted = words(about, terms);
        // Code repeats its words so much that each is analysed only once.
        var known = new HashMap<String, List<String>>();
        Function<String, List<String>> wantedIn =
                word -> words(word, terms).stream().filter(wanted::contains).toList();
        List<Set<String>> shared = file.lines().stream()
                .map(line -> WORD.matcher(line)
                        .results()
                        .flatMap(word -> known.computeIfAbsent(word.group(), wantedIn).stream())
                        .collect(toSet()))
                .toList();
        Map<String, Long> linesWith =
                shared.stream().flatMap(Set::stream).collect(groupingBy(word -> word, counting()));
        scores = shared.stream()
                .mapToDouble(words -> words.stream()
                        .mapToDouble(word -> Math.log1p((double) shared.size() / linesWith.getOrDefault(word, 1L)))
                        .sum())
                .toArray();
        numbered(file.path(), about)
                .filter(line -> line >= 0 && line < scores.length)
                .forEach(line -> scores[line] += GIVEN_BY_NUMBER);
    }

    /// That of the best of these lines.
    public double of(LineRange lines) {
        return Arrays.stream(scores, Math.min(lines.first() - 1, scores.length), Math.min(lines.last(), scores.length))
                .max()
                .orElse(0);
    }

    public List<Excerpt> bestFirst(List<Excerpt> parts) {
        return parts.stream()
                .sorted(Comparator.comparingDouble(part -> -of(part.range())))
                .toList();
    }

    private static IntStream numbered(String path, String about) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return Pattern.compile("(?<![\\w-])" + Pattern.quote(name) + "(?::\\[?|\\(|\"?,? line )(\\d{1,7})")
                .matcher(about)
                .results()
                .mapToInt(found -> Integer.parseInt(found.group(1)) - 1);
    }

    /// Whole identifiers count beside their parts, so that `priceOf` beats a line that only has "price".
    private static Set<String> words(String text, Function<String, List<String>> terms) {
        var words = new HashSet<>(terms.apply(text));
        compounds(text).forEach(identifier -> words.add("=" + identifier));
        return words;
    }

    /// Every word of a text that code could use as a name.
    public static Stream<String> identifiers(String text) {
        return IDENTIFIER.matcher(text).results().map(MatchResult::group);
    }

    /// Those of them that are no plain word, such as `priceOf` and `price_of`.
    public static Stream<String> compounds(String text) {
        return identifiers(text)
                .filter(identifier -> !identifier.chars().skip(1).allMatch(Character::isLowerCase));
    }
}
