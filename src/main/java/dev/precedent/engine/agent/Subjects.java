package dev.precedent.engine.agent;

import static java.util.stream.Collectors.toSet;

import dev.precedent.model.project.TestFiles;
import dev.precedent.model.run.FoundFile;
import dev.precedent.prompt.Excerpt;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/// What some failing tests try. A failed assertion names only the test, and words alone cannot tell the module that
/// it tries from that module's other callers.
///
/// @param used the words of the tests, among which are the modules that they import
/// @param namesakes what the tests are named after: `cart` for `test_cart.py` or `CartTest.java`
record Subjects(Set<String> used, Set<String> namesakes) {
    private static final Pattern WORD = Pattern.compile("[\\w-]+");
    private static final Pattern AFFIX = Pattern.compile("^(test|check)[_-]?|[_-]?(tests?|spec|check)$");
    private static final Set<String> STANDS_FOR_FOLDER = Set.of("__init__", "index", "mod");
    private static final double LESS_LIKELY = 0.5;

    static Subjects of(List<Excerpt> tests) {
        return new Subjects(
                tests.stream()
                        .flatMap(test -> test.lines().stream())
                        .flatMap(line ->
                                WORD.matcher(line.toLowerCase(Locale.ROOT)).results())
                        .map(MatchResult::group)
                        .collect(toSet()),
                tests.stream()
                        .map(test -> AFFIX.matcher(module(test.path())).replaceAll(""))
                        .collect(toSet()));
    }

    /// A file that the failure itself names loses nothing.
    double weight(FoundFile file) {
        if (namesakes.isEmpty() || file.score() >= 1) {
            return 1;
        }
        String module = module(file.path());
        return (TestFiles.include(file.path()) ? LESS_LIKELY * LESS_LIKELY : 1)
                * (used.contains(module) ? 1 : LESS_LIKELY)
                * (namesakes.contains(module) ? 1 : LESS_LIKELY);
    }

    private static String module(String path) {
        List<String> names = List.of(path.toLowerCase(Locale.ROOT).split("/", -1));
        String stem = names.getLast().replaceFirst("\\..*", "");
        return STANDS_FOR_FOLDER.contains(stem) && names.size() > 1 ? names.get(names.size() - 2) : stem;
    }
}
