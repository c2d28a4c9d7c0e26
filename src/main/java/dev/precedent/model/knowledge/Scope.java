package dev.precedent.model.knowledge;

import dev.precedent.model.Glob;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// The files that a rule holds for, as in a `.gitignore`: a glob without a slash matches at any depth, a folder stands
/// for all under it, a leading `!` excludes, and the last glob that matches decides.
public record Scope(List<String> globs) {
    /// Says nothing of files, and so leaves it to recall when the rule is offered.
    public static final Scope NONE = new Scope(List.of());

    public static final Scope EVERYWHERE = new Scope(List.of("**"));

    private static final int MOST_GLOBS = 200;
    private static final int LONGEST_GLOB = 1_000;
    private static final Pattern COMMA_OUTSIDE_BRACES = Pattern.compile(",(?![^{}]*+})");
    private static final Pattern KIND_OF_FILE = Pattern.compile(".*\\*[^/]*\\.[^/]*");

    /// Globs as they were typed, each of which may be a list with commas.
    public static Scope of(List<String> typed) {
        return new Scope(typed.stream()
                .flatMap(COMMA_OUTSIDE_BRACES::splitAsStream)
                .map(glob -> glob.strip().replace('\\', '/').replaceFirst("^!\\s+", "!"))
                .filter(glob -> !glob.isEmpty())
                .distinct()
                .toList());
    }

    /// Likewise, refusing what could never match a file of the repository.
    public static Scope checked(List<String> typed) {
        if (typed.size() > MOST_GLOBS || typed.stream().anyMatch(glob -> glob.length() > LONGEST_GLOB)) {
            throw PrecedentException.badInput("A scope may have at most %d globs, of %s each."
                    .formatted(MOST_GLOBS, Words.count(LONGEST_GLOB, "character")));
        }
        Scope scope = of(typed);
        for (String glob : scope.globs) {
            boolean unclosed =
                    glob.replace("{", "").length() != glob.replace("}", "").length();
            if (glob.equals("!") || unclosed || glob.matches("(!|.*/)?\\.\\.(/.*)?")) {
                throw PrecedentException.badInput(
                        "\"%s\" is no glob of the repository's files. Write it from the root, as in src/**/*.{ts,tsx}."
                                .formatted(glob));
            }
        }
        return scope;
    }

    public boolean isEmpty() {
        return globs.isEmpty();
    }

    public Scope or(Scope otherwise) {
        return isEmpty() ? otherwise : this;
    }

    /// A scope with every file of both. Where globs cannot say just that, it has more.
    public Scope plus(Scope other) {
        if (isEmpty() || other.isEmpty() || equals(other)) {
            return or(other);
        }
        if (!excludes() && !other.excludes()) {
            return new Scope(Stream.concat(globs.stream(), other.globs.stream())
                    .distinct()
                    .toList());
        }
        Scope first = excludes() ? this : other;
        Stream<String> second = (excludes() ? other : this)
                .spelledOut()
                .filter(glob -> !glob.startsWith("!")
                        || first.globs.contains(glob)
                        || !first.mayMeet(new Scope(List.of(glob.substring(1)))));
        return new Scope(Stream.concat(first.spelledOut(), second).toList().reversed().stream()
                .distinct()
                .toList()
                .reversed());
    }

    private boolean excludes() {
        return globs.stream().anyMatch(glob -> glob.startsWith("!"));
    }

    /// Exclusions alone are made from all files.
    private Stream<String> spelledOut() {
        return globs.stream().allMatch(glob -> glob.startsWith("!"))
                ? Stream.concat(EVERYWHERE.globs.stream(), globs.stream())
                : globs.stream();
    }

    /// Whether a rule with this scope may be held to a file: an empty scope bars none.
    public Predicate<String> admitting() {
        record Line(boolean includes, Predicate<String> matches) {}
        List<Line> lastFirst = globs.reversed().stream()
                .map(glob -> new Line(!glob.startsWith("!"), matcher(glob.replaceFirst("^!", ""))))
                .toList();
        boolean otherwise = lastFirst.stream().noneMatch(Line::includes);
        return path -> {
            for (Line line : lastFirst) {
                if (line.matches().test(path)) {
                    return line.includes();
                }
            }
            return otherwise;
        };
    }

    /// Whether some file could be in both. It is false only where each pair of globs starts in different folders or
    /// ends in different kinds of file.
    public boolean mayMeet(Scope other) {
        return including().anyMatch(one -> other.including().anyMatch(that -> mayMeet(one, that)));
    }

    /// A path for each glob, by which to tell whose files they are.
    public List<String> specimens() {
        return isEmpty()
                ? List.of()
                : including().map(glob -> glob.replace('*', 'x')).toList();
    }

    private Stream<String> including() {
        return spelledOut()
                .filter(glob -> !glob.startsWith("!"))
                .flatMap(glob -> Glob.alternatives(glob.toLowerCase(Locale.ROOT)).stream());
    }

    private static boolean mayMeet(String one, String other) {
        return (folder(one).startsWith(folder(other)) || folder(other).startsWith(folder(one)))
                && (ending(one).endsWith(ending(other)) || ending(other).endsWith(ending(one)));
    }

    private static String folder(String glob) {
        String fixed = glob.replaceFirst("^\\.?/", "").replaceFirst("[*?].*", "");
        return glob.replaceFirst("/$", "").contains("/") ? fixed.substring(0, fixed.lastIndexOf('/') + 1) : "";
    }

    private static String ending(String glob) {
        return KIND_OF_FILE.matcher(glob).matches() ? glob.replaceFirst(".*[*?]", "") : "";
    }

    /// How near to its files it lies: 0 for everywhere, 1 for a kind of file, and one more for each folder.
    public int nearness() {
        return globs.stream()
                .filter(glob -> !glob.startsWith("!"))
                .mapToInt(glob -> glob.matches("[*/]+")
                        ? 0
                        : 1
                                + (int) glob.chars()
                                        .takeWhile(c -> c != '*')
                                        .filter(c -> c == '/')
                                        .count())
                .min()
                .orElse(0);
    }

    @Override
    public String toString() {
        return String.join(", ", globs);
    }

    /// `*.js` is about files, although a folder may be called `chart.js`.
    private static Predicate<String> matcher(String typed) {
        String glob = typed.matches("\\.?/?") ? "**" : typed.replaceFirst("/$", "");
        Predicate<String> itself = new Glob(glob).matcher();
        return glob.endsWith("**") || KIND_OF_FILE.matcher(glob).matches()
                ? itself
                : itself.or(new Glob((glob.contains("/") ? "" : "**/") + glob + "/**").matcher());
    }
}
