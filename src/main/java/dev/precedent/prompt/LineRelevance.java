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
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/// How much each line of a file has to do with a text: by its number, as a stack trace gives it, or by its rare words.
public final class LineRelevance {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_$-]+");
    private static final double GIVEN_BY_NUMBER = 1_000;

    private final double[] scores;

    public LineRelevance(Excerpt file, String about, Function<String, List<String>> terms) {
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
        Identifiers.compoundsIn(text).forEach(identifier -> words.add("=" + identifier));
        return words;
    }
}
