package dev.precedent.learning.guard;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.code.Piece;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Code with holes in it, such as `console.log($$$)`. It is never parsed: its text is laid along the tokens of a parsed
/// file, so it may be any part of a statement, in any language.
public final class CodePattern implements Finder {
    /// Stands between patterns of which any may match.
    public static final String OR = " $OR ";

    private static final Pattern ALTERNATIVES = Pattern.compile("\\s\\$OR\\s");
    private static final Pattern AS = Pattern.compile("\\s\\$AS\\s+(\\w+)\\s*$");
    /// `f(...)`, as people write any arguments.
    private static final Pattern ELLIPSIS = Pattern.compile("([(,]\\s*+)\\.{3}(?=\\s*+\\))");

    private static final String NAME = "\\$(?:NUMBER|(?:[A-Z][A-Z\\d_]*+|_)(?!\\w))";
    private static final String RUN = "\\$\\$\\$(?:[A-Z][A-Z\\d_]*+)?";
    private static final Pattern HOLE = Pattern.compile("\\\\\\$|" + RUN + "|" + NAME);
    private static final Pattern PART = Pattern.compile(
            "(?<dollar>\\\\\\$)|(?<quote>[\"'])(?<inQuotes>%s|%s)\\k<quote>|(?<string>\"[^\"\\n]*+\"|'[^'\\n]*+')"
                            .formatted(RUN, NAME)
                    + "|(?<run>%s)|(?<hole>%s)(?:~/(?<like>(?:\\\\.|[^/])++)/)?".formatted(RUN, NAME));
    private static final Map<String, Piece.Role> TYPED =
            Map.of("$NUMBER", Piece.Role.NUMBER, "$STRING", Piece.Role.STRING, "$COLOR", Piece.Role.COLOR);

    private final List<Alternative> alternatives;

    /// A part of a pattern.
    sealed interface Item {}

    /// Tokens as they are written, however they are spaced and quoted.
    record Literal(String text) implements Item {}

    /// One token or group.
    record Hole(String name, Piece.@Nullable Role role, com.google.re2j.@Nullable Pattern like) implements Item {
        boolean takesAnything() {
            return role == null && like == null;
        }
    }

    /// Any number of them.
    record Run(String name) implements Item {}

    /// @param type what the grammar must call the match, or an empty string
    /// @param words those that a file must have
    /// @param operators likewise
    record Alternative(List<Item> items, String type, Set<String> words, List<String> operators) {
        boolean mayBeIn(SourceText file) {
            return words.stream().allMatch(file::hasWord) && operators.stream().allMatch(file.text()::contains);
        }
    }

    private CodePattern(List<Alternative> alternatives) {
        this.alternatives = alternatives;
    }

    static CodePattern of(String pattern) {
        return new CodePattern(ALTERNATIVES
                .splitAsStream(pattern)
                .map(CodePattern::alternative)
                .toList());
    }

    /// A pattern for just this code.
    public static String quote(String code) {
        return code.startsWith("\"") || code.startsWith("'")
                ? code
                : HOLE.matcher(code)
                        .replaceAll(
                                hole -> Matcher.quoteReplacement(hole.group().replace("$", "\\$")));
    }

    /// Code that a pattern would match, with values that no real code is likely to have.
    public static String instance(String pattern) {
        return alternative(ALTERNATIVES.split(pattern, 2)[0]).items().stream()
                .map(item -> switch (item) {
                    case Literal(String text) -> Character.isLetter(text.charAt(text.length() - 1)) ? text + " " : text;
                    case Hole hole when hole.role() == Piece.Role.NUMBER -> "7919";
                    case Hole hole when hole.role() == Piece.Role.COLOR -> "#791979";
                    case Hole hole when hole.role() == Piece.Role.STRING -> "\"anything\" ";
                    default -> "anything ";
                })
                .collect(joining());
    }

    /// Whether every hole of this name must hold the same code.
    static boolean binds(String hole) {
        return Character.isLetter(hole.charAt(1)) && !TYPED.containsKey(hole);
    }

    static boolean sameCode(String one, String other) {
        return one.equals(other) || one.replaceAll("\\s", "").equals(other.replaceAll("\\s", ""));
    }

    @Override
    public boolean mayBeIn(SourceText file) {
        return alternatives.stream().anyMatch(alternative -> alternative.mayBeIn(file));
    }

    @Override
    public List<Found> in(SourceText file, IntPredicate lines) {
        return alternatives.stream()
                .filter(alternative -> alternative.mayBeIn(file))
                .flatMap(alternative ->
                        file.tree().stream().flatMap(tree -> new Matching(alternative, tree).all().stream()))
                .sorted(Comparator.comparingInt(Found::start))
                .toList();
    }

    @Override
    public String rewrite(String fix, Found match) {
        var names = new Names();
        return HOLE.matcher(fix)
                .replaceAll(hole -> Matcher.quoteReplacement(
                        hole.group().equals("\\$") ? "$" : match.holes().getOrDefault(names.of(hole.group()), "")));
    }

    @Override
    public void requireHolesOf(String fix) {
        var names = new Names();
        HOLE.matcher(fix)
                .results()
                .map(MatchResult::group)
                .filter(hole -> !hole.equals("\\$"))
                .forEach(hole -> {
                    String name = names.of(hole);
                    if (!alternatives.stream()
                            .allMatch(alternative ->
                                    alternative.items().stream().anyMatch(item -> name.equals(nameOf(item))))) {
                        throw PrecedentException.badInput(
                                "The rewrite has a %s that the guard's pattern does not fill.".formatted(hole));
                    }
                });
    }

    private static String nameOf(Item item) {
        return switch (item) {
            case Hole hole -> hole.name();
            case Run run -> run.name();
            case Literal _ -> "";
        };
    }

    private static Alternative alternative(String written) {
        Matcher as = AS.matcher(written);
        boolean typed = as.find();
        String code = typed ? written.substring(0, as.start()) : written;
        List<Item> items = items(ELLIPSIS.matcher(code).replaceAll("$1\\$\\$\\$")).stream()
                .dropWhile(Run.class::isInstance)
                .toList();
        if (items.stream()
                .allMatch(item -> item instanceof Run || (item instanceof Hole hole && hole.takesAnything()))) {
            throw PrecedentException.badInput(
                    "\"%s\" would match any code. Spell out some of it, as in console.log($$$)."
                            .formatted(Words.shorten(written, 80)));
        }
        String spelled = items.stream()
                .map(item -> item instanceof Literal(String text) ? text : " ")
                .collect(joining());
        return new Alternative(
                items,
                typed ? as.group(1) : "",
                SourceText.wordsOf(spelled.toLowerCase(Locale.ROOT)),
                Stream.of("==", "!=", "++", "--", "?", "%")
                        .filter(spelled::contains)
                        .toList());
    }

    private static List<Item> items(String code) {
        var items = new ArrayList<Item>();
        var names = new Names();
        var literal = new StringBuilder();
        Matcher part = PART.matcher(code);
        int done = 0;
        while (part.find()) {
            literal.append(code, done, part.start());
            done = part.end();
            if (part.start("dollar") >= 0 || part.start("string") >= 0) {
                literal.append(part.start("dollar") >= 0 ? "$" : part.group());
                continue;
            }
            flush(literal, items);
            if (part.start("run") >= 0) {
                items.add(new Run(names.of(part.group())));
            } else if (part.start("inQuotes") >= 0) {
                items.add(new Hole(names.of(part.group("inQuotes")), Piece.Role.STRING, null));
            } else {
                String like = part.group("like");
                items.add(new Hole(
                        names.of(part.group("hole")),
                        TYPED.get(part.group("hole")),
                        like == null ? null : Expressions.compile(like)));
            }
        }
        flush(literal.append(code, done, code.length()), items);
        return items;
    }

    private static void flush(StringBuilder literal, List<Item> items) {
        if (!literal.toString().isBlank()) {
            items.add(new Literal(literal.toString().strip()));
        }
        literal.setLength(0);
    }

    /// Numbers the holes that have no name of their own, so that a rewrite's second `$$$` is its pattern's second.
    private static final class Names {
        private final Map<String, Integer> seen = new HashMap<>();

        String of(String hole) {
            return binds(hole) || (hole.startsWith("$$$") && hole.length() > 3)
                    ? hole
                    : "$#" + hole + seen.merge(hole, 1, Integer::sum);
        }
    }
}
