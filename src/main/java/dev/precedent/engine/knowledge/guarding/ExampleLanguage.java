package dev.precedent.engine.knowledge.guarding;

import static java.util.stream.Collectors.groupingBy;

import dev.precedent.model.code.Parsers;
import dev.precedent.model.code.Snippet;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.SharedRule;
import dev.precedent.model.project.SecretValues;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// The kind of file that a rule's examples are written in.
///
/// @param path a file of that kind
/// @param glob all the files that are written alike
record ExampleLanguage(String path, String glob) {
    private static final int FILES_READ = 60;
    private static final Pattern FRAGMENT = Pattern.compile("\\p{L}+\\s?[^\\p{L}\\s]?");

    static ExampleLanguage of(String path, Parsers parsers) {
        String extension = extension(path);
        List<String> alike = parsers.languages().stream()
                .filter(language -> language.contains(extension))
                .findAny()
                .orElse(List.of(extension));
        if (extension.isEmpty()) {
            return new ExampleLanguage(path, path.substring(path.lastIndexOf('/') + 1));
        }
        return new ExampleLanguage(path, alike.size() == 1 ? "*." + extension : "*.{" + String.join(",", alike) + "}");
    }

    /// Where the rule was made or what its scope names; otherwise the kind in which its examples parse, and whose files
    /// they are most like.
    static ExampleLanguage of(Decision rule, List<ChangedFile> repository, Parsers parsers) {
        Samples samples = rule.samples();
        List<String> code =
                Stream.concat(samples.bad().stream(), samples.good().stream()).toList();
        Predicate<String> inScope = rule.scope().admitting();
        Map<String, List<ChangedFile>> kinds = repository.stream()
                .filter(file -> inScope.test(file.path()) && !file.path().equalsIgnoreCase(SharedRule.FILE))
                .collect(groupingBy(file -> extension(file.path())));
        List<String> paths = Stream.of(
                        rule.origin().files().stream().filter(inScope),
                        rule.scope().specimens().stream()
                                .filter(path -> !extension(path).isEmpty()),
                        kinds.values().stream()
                                .map(files -> files.getFirst().path())
                                .sorted(),
                        parsers.languages().stream().flatMap(List::stream).map("example."::concat))
                .map(Stream::toList)
                .filter(some -> !some.isEmpty())
                .findFirst()
                .orElseThrow();
        record Fit(String path, boolean parses, double likeness) {}
        return of(
                paths.size() == 1
                        ? paths.getFirst()
                        : paths.stream()
                                .map(path -> new Fit(
                                        path,
                                        code.stream()
                                                .allMatch(lines -> parsers.snippet(path, lines)
                                                        .map(parsed ->
                                                                parsed.tree().flaws() == 0 && !isOneValue(parsed))
                                                        .orElse(true)),
                                        isProse(path)
                                                ? -1
                                                : likeness(code, kinds.getOrDefault(extension(path), List.of()))))
                                .max(Comparator.comparing((Fit fit) -> fit.likeness() > 0 && fit.parses())
                                        .thenComparingDouble(Fit::likeness)
                                        .thenComparing(fit -> fit.parses() && parsers.hasGrammar(fit.path()))
                                        .thenComparing(fit -> parsers.snippet(fit.path(), "a")
                                                .filter(parsed -> !parsed.tree().isDeclarative())
                                                .isPresent())
                                        .thenComparingInt(fit -> kinds.getOrDefault(extension(fit.path()), List.of())
                                                .size()))
                                .orElseThrow()
                                .path(),
                parsers);
    }

    /// Any line is a value to YAML, and words to HTML.
    private static boolean isOneValue(Snippet code) {
        return code.tree().isDeclarative()
                && code.tree().tokensWithin(code.start(), code.end()).size() <= 1;
    }

    /// A guide quotes the very code that it warns of.
    private static boolean isProse(String path) {
        return SecretValues.forFile(path) == SecretValues.IN_PROSE;
    }

    private static double likeness(List<String> code, List<ChangedFile> files) {
        int step = Math.max(1, files.size() / FILES_READ);
        List<String> texts = IntStream.iterate(0, at -> at < files.size(), at -> at + step)
                .mapToObj(files::get)
                .flatMap(file -> file.readable().stream())
                .toList();
        return code.stream()
                .flatMap(lines -> FRAGMENT.matcher(lines).results())
                .map(MatchResult::group)
                .distinct()
                .mapToDouble(fragment -> Math.log1p((double) step
                        * texts.stream().filter(text -> text.contains(fragment)).count()))
                .sum();
    }

    private static String extension(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return name.lastIndexOf('.') <= 0
                ? ""
                : name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}
