package dev.precedent.learning.guard;

import static java.util.stream.Collectors.toCollection;

import com.google.re2j.Pattern;
import dev.precedent.learning.wording.Wording;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Guard;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/// Draws a guard for a rule from a change that was turned down and the one that was accepted in its place.
public final class GuardOffers {
    /// Kinds of literal that house rules often ban. Banning the kind catches more than banning the one value would.
    private static final List<String> KINDS_OF_LITERAL =
            List.of("#[0-9a-fA-F]{3,8}\\b", "\\b(?:rgb|hsl)a?\\(", "\\dpx\\b", "https?://");

    private static final int MOST_TERMS = 20;
    private static final int LONGEST_TERM = 100;

    private GuardOffers() {}

    /// The first candidate that fails the rejected change and passes the accepted one, if any does.
    public static Optional<Guard> draw(String rule, Diff rejected, Diff accepted) {
        Wording wording = Wording.of(rule);
        Set<String> quoted = quotedLines(rule, rejected);
        return rejected.paths().stream()
                .map(GuardOffers::filesLike)
                .distinct()
                .flatMap(glob -> candidates(wording, quoted, glob))
                .filter(guard -> !Guards.violations(guard, rejected).isEmpty() && Guards.isHonoured(guard, accepted))
                .findFirst();
    }

    /// Bans come first, since a required pattern binds even the changes that the rule is not about.
    private static Stream<Guard> candidates(Wording wording, Set<String> quoted, String glob) {
        Stream<String> forbidden = Stream.of(
                        KINDS_OF_LITERAL.stream(),
                        patterns(quoted),
                        patterns(wording.banned().all()))
                .flatMap(each -> each);
        return Stream.concat(
                forbidden.map(pattern -> new Guard(glob, Guard.Kind.FORBIDDEN, pattern)),
                patterns(wording.wanted().values()).map(pattern -> new Guard(glob, Guard.Kind.REQUIRED, pattern)));
    }

    /// The rejected lines that the rule repeats, whose single words may all be innocent.
    private static Set<String> quotedLines(String rule, Diff rejected) {
        return rejected.files().stream()
                .flatMap(file -> file.added().stream())
                .map(line -> line.text().strip().replaceFirst("[;,]$", ""))
                .filter(line -> line.contains(" ") && rule.contains(line))
                .collect(toCollection(LinkedHashSet::new));
    }

    private static Stream<String> patterns(Set<String> terms) {
        return terms.stream()
                .filter(term -> term.length() <= LONGEST_TERM)
                .limit(MOST_TERMS)
                .map(term -> "(?i)" + boundary(term.charAt(0)) + Pattern.quote(term)
                        + boundary(term.charAt(term.length() - 1)));
    }

    private static String boundary(char edge) {
        return Character.isLetterOrDigit(edge) ? "\\b" : "";
    }

    private static String filesLike(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return name.contains(".") ? "*" + name.substring(name.lastIndexOf('.')) : name;
    }
}
