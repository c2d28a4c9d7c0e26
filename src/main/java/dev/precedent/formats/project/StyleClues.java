package dev.precedent.formats.project;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Recognises a repository's styling docs and design tokens by what is in them, whatever language they are written in.
final class StyleClues {
    private static final int FEWEST_VALUES = 5;

    private static final String TOKEN_NAME = "(variables?|vars|tokens|theme|colou?rs|palette)";
    private static final Pattern STYLESHEET = Pattern.compile(
            "(?i)(^|[/_.-])" + TOKEN_NAME + "([_.-][^/]*)?\\.(s?css|sass|less)$|/(variables|tokens)/[^/]*\\.s?css$");
    private static final Pattern SCRIPT = Pattern.compile("(?i)(^|[/_.-])(" + TOKEN_NAME
            + "[\\w-]*|tailwind\\.config|(theme|tokens)/index)(\\.css)?\\.([cm]?[jt]s|json)$");
    private static final Pattern GLOBAL_SHEET =
            Pattern.compile("(?i)(^|/)_?(globals?|index|app|main|base|styles?)\\.s?css$");

    private static final Pattern VARIABLE = Pattern.compile("(?m)^[ \t]*(\\$|--|@)[\\w-]+ *:");
    private static final Pattern VALUE = Pattern.compile(
            "#(?:\\p{XDigit}{6}|\\p{XDigit}{3}(?<=[a-fA-F]))\\b|\\b(?:rgb|hsl|oklch)a?\\(|\\d(?:px|rem)\\b|var\\(--|@include\\b|```s?css");
    private static final Pattern STYLING_WORD =
            Pattern.compile("(?i)\\b(?:s?css|colou?rs?|spacing|fonts?|padding|margins?)\\b");

    /// These may as well be about the design of the software, or the style of its prose.
    private static final Pattern UNSURE_NAME = Pattern.compile("(?i)(?:design|style|tokens)(?:[-_ ]?guide\\w*)?");
    private static final Pattern SECTION =
            Pattern.compile("(?im)^##++ ++(?:styling|styles|s?css|theming|design system)\\b");

    private record Counted(String path, long values) {}

    private StyleClues() {}

    /// How surely a doc is about styling, from 0 to 1.
    static double strengthOf(String name, String text) {
        long values = count(VALUE, text);
        if (UNSURE_NAME.matcher(name).matches() && values + count(STYLING_WORD, text) >= 2) {
            return 0.9;
        }
        boolean dense = values >= FEWEST_VALUES && values >= text.lines().count() / 10;
        return dense ? 0.5 : 0;
    }

    /// The docs on other things that have a section on styling, as a `CONTRIBUTING.md` often has.
    static Stream<String> withASection(List<String> docs, ProjectFolder project) {
        return docs.stream().filter(path -> SECTION.matcher(project.clue(path)).find());
    }

    /// The files that define the most tokens: stylesheets of variables if there are any, and otherwise whatever else.
    static Stream<String> tokenFiles(List<String> paths, ProjectFolder project) {
        List<Counted> sheets = counted(paths, STYLESHEET, VARIABLE, project)
                .filter(file ->
                        file.values() >= (file.path().matches("(?i).*(variables|tokens)\\.\\w+") ? 1 : FEWEST_VALUES))
                .toList();
        Stream<Counted> others = Stream.concat(
                        counted(paths, SCRIPT, VALUE, project), counted(paths, GLOBAL_SHEET, VARIABLE, project))
                .filter(file -> file.values() >= FEWEST_VALUES);
        return (sheets.isEmpty() ? others : sheets.stream())
                .sorted(Comparator.comparingLong(Counted::values).reversed())
                .map(Counted::path);
    }

    private static Stream<Counted> counted(List<String> paths, Pattern name, Pattern value, ProjectFolder project) {
        return paths.stream()
                .filter(path -> name.matcher(path).find())
                .limit(DocFinder.MOST_OPENED)
                .map(path -> new Counted(path, count(value, project.clue(path))));
    }

    private static long count(Pattern pattern, String text) {
        return pattern.matcher(text).results().count();
    }
}
