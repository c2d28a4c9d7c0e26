package dev.precedent.learning.guard.drawing;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.precedent.learning.guard.CodePattern;
import dev.precedent.learning.guard.CompiledGuard;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.code.Parsers;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.project.Secrets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Draws the guards for one rule in one language, and proves each on the rule's examples.
public final class Drawing {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

    private static final Pattern KIND_OF_VALUE = Pattern.compile("\\$NUMBER[a-z%]+|\\$COLOR");

    private static final Pattern LENGTH_OF_A_PART =
            Pattern.compile("(?<key>(?<whole>[a-z]+)-[a-z-]+)(?<value>: .*\\$NUMBER[a-z%]+)");

    private final Candidates candidates;

    /// @param words the rule as the person gave it
    /// @param vocabulary gives a text's terms, stemmed and without stop words
    /// @param path a file of the examples' kind, which need not exist
    /// @param glob the files that a guard is to cover
    public Drawing(String words, Function<String, List<String>> vocabulary, String path, String glob, Parsers parsers) {
        candidates = new Candidates(new Remark(words, vocabulary), path, glob, parsers);
    }

    /// The guards that flag every bad example and no good one, the likeliest first.
    public List<Guard> from(Samples samples) {
        List<List<Guard>> each = samples.bad().stream()
                .map(bad -> samples.good().stream()
                        .max(Comparator.comparingDouble(good -> likeness(bad, good)))
                        .map(good -> isVersionOf(bad, good)
                                ? candidates.between(bad, good)
                                : Stream.concat(candidates.named(bad), candidates.between(bad, good)))
                        .orElseGet(() -> candidates.of(bad))
                        .flatMap(guard -> Stream.concat(forTheWhole(guard), Stream.of(guard)))
                        .distinct()
                        .filter(guard -> isSound(guard, new Samples(List.of(bad), samples.good())))
                        .toList())
                .toList();
        return Stream.concat(united(each, samples).stream(), each.stream().flatMap(List::stream))
                .distinct()
                .filter(guard -> isSound(guard, samples)
                        && !guard.pattern().replace("\\", "").contains(Secrets.MASK))
                .map(guard -> guard.with(Guard.Making.DRAWN))
                .toList();
    }

    /// The guards for what the remark names in a line that may not be the one that it is about.
    public List<Guard> suspecting(String line) {
        return Stream.concat(candidates.of(line).flatMap(this::forTheWhole), candidates.named(line))
                .distinct()
                .filter(guard -> isSound(guard, new Samples(List.of(line), List.of())))
                .map(guard -> guard.with(Guard.Making.DRAWN))
                .toList();
    }

    /// Whether it flags every bad example and no good one. One that is not valid does not.
    public boolean isSound(Guard guard, Samples samples) {
        try {
            var compiled = new CompiledGuard(guard);
            Predicate<String> flags = code -> compiled.flags(candidates.path(), code, candidates.parsers());
            return samples.bad().stream().allMatch(flags)
                    && samples.good().stream().noneMatch(flags);
        } catch (PrecedentException _) {
            return false;
        }
    }

    /// Whether it is for any length or any colour, as opposed to code of one name.
    public static boolean isForAKindOfValue(Guard guard) {
        return KIND_OF_VALUE.matcher(guard.pattern()).find();
    }

    /// Whether it is a wider guard for a length, held to one property. Unlike a colour, a length means something else
    /// in each.
    public static boolean places(Guard guard, Guard wider) {
        return wider.pattern().matches("\\$NUMBER[a-z%]+") && guard.pattern().contains(" " + wider.pattern());
    }

    /// Whether two lines start with the same key.
    public static boolean startAlike(String one, String other) {
        int end = one.indexOf(':');
        return end > 0 && other.startsWith(one.substring(0, end + 1));
    }

    /// The share of their words that two texts have in common.
    public static double likeness(String one, String other) {
        Set<String> first = words(one);
        Set<String> second = words(other);
        long shared = first.stream().filter(second::contains).count();
        return shared == 0 ? 0 : (double) shared / (first.size() + second.size() - shared);
    }

    /// What is said of a margin, on a line that sets `margin-bottom`, holds for every margin.
    private Stream<Guard> forTheWhole(Guard guard) {
        Matcher part = LENGTH_OF_A_PART.matcher(guard.pattern());
        Remark remark = candidates.remark();
        return part.matches() && remark.names(part.group("whole")) && !remark.names(part.group("key"))
                ? Stream.of(new Guard(
                        guard.glob(),
                        guard.kind(),
                        "$_~/^%s/%s".formatted(part.group("whole"), part.group("value")),
                        guard.reads()))
                : Stream.empty();
    }

    /// A good example that is other code altogether differs from the bad one in much that is beside the point.
    private static boolean isVersionOf(String bad, String good) {
        return likeness(bad, good) > 0;
    }

    /// The best guard of each example that no earlier one flags, as one guard.
    private Optional<Guard> united(List<List<Guard>> each, Samples samples) {
        var parts = new ArrayList<Guard>();
        for (int at = 0; at < each.size(); at++) {
            var own = new Samples(List.of(samples.bad().get(at)), List.of());
            if (parts.stream().noneMatch(part -> isSound(part, own))) {
                each.get(at).stream().findFirst().ifPresent(parts::add);
            }
        }
        return parts.stream()
                .findFirst()
                .filter(first -> parts.stream()
                        .allMatch(part ->
                                part.when() == null && part.unless().isEmpty() && part.reads() == first.reads()))
                .map(first -> new Guard(
                        first.glob(),
                        first.kind(),
                        parts.stream()
                                .map(Guard::pattern)
                                .collect(joining(first.reads() == Guard.Reads.CODE ? CodePattern.OR : "|")),
                        first.reads()));
    }

    private static Set<String> words(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .collect(toSet());
    }
}
