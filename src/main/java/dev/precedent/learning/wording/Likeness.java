package dev.precedent.learning.wording;

import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/// How two decisions stand to each other. Vectors find the pairs, but "use 8px" and "use 4px" embed alike, so words
/// tell the kinds apart. Words cannot show that two wordings mean the same, since their order or one "nicht" may turn
/// a rule round, so those are only similar. A wrong merge would credit one rule with the other's record.
public enum Likeness {
    UNRELATED,
    TWINS,
    SIMILAR,
    CONTRADICTION;

    /// Two decisions whose vectors have a lower cosine are not worth comparing.
    public static final double WORTH_COMPARING = 0.5;

    private static final double SAME_SUBJECT = 0.72;
    private static final double SAME_MEANING = 0.9;
    private static final List<String> ENDINGS = List.of("ed", "ing", "e");
    private static final int SHORTEST_STEM = 3;
    private static final Pattern DECORATION = Pattern.compile("`|(?<=[\\p{L}\\p{N}`])[.?。？]\\s*$");

    /// A decision's words, read once for any number of comparisons.
    public record Worded(Wording question, Wording chosen, boolean byRun) {
        public static Worded of(Decision decision) {
            return new Worded(
                    Wording.of(decision.statement().question()),
                    Wording.of(decision.statement().chosen()),
                    decision.origin().source().kind() == Source.Kind.RUN);
        }
    }

    public static Likeness between(Decision one, Decision other, double cosine) {
        return letters(one).equals(letters(other)) ? TWINS : between(Worded.of(one), Worded.of(other), cosine);
    }

    public static Likeness between(Worded one, Worded other, double cosine) {
        boolean sameQuestion = one.question().equals(other.question());
        Likeness likeness = between(one.chosen(), other.chosen(), sameQuestion, cosine);
        // A run's decision answers its own task, and two tasks may well have different answers.
        boolean bothByRuns = one.byRun() && other.byRun();
        return likeness == CONTRADICTION && bothByRuns && !sameQuestion ? UNRELATED : likeness;
    }

    private static Likeness between(Wording first, Wording second, boolean sameQuestion, double cosine) {
        Set<String> these = stems(first.wanted());
        Set<String> those = stems(second.wanted());
        boolean sameFrame = shared(these, those) >= 2 && (these.equals(those) || swapsOneTerm(these, those));
        if (!sameQuestion && cosine < (sameFrame ? WORTH_COMPARING : SAME_SUBJECT)) {
            return UNRELATED;
        }
        Set<String> values = first.wanted().values();
        if (opposes(first, second)
                || opposes(second, first)
                || differ(values, second.wanted().values())) {
            return CONTRADICTION;
        }
        if (!differ(these, those)) {
            return sameFrame || cosine >= SAME_SUBJECT ? SIMILAR : UNRELATED;
        }
        if (swapsOneTerm(these, those)) {
            // With the value the same, the swapped word more likely says where it applies.
            boolean sameValue = shared(values, second.wanted().values()) > 0;
            return sameQuestion || (sameFrame && !sameValue) ? CONTRADICTION : sameValue ? UNRELATED : SIMILAR;
        }
        if (cosine >= SAME_MEANING && 2 * shared(these, those) >= Math.min(these.size(), those.size())) {
            return SIMILAR;
        }
        return sameQuestion ? CONTRADICTION : UNRELATED;
    }

    /// Its question and choice, but for letter case, spacing, and the marks that end a sentence or quote code.
    private static String letters(Decision decision) {
        return new Statement(
                        DECORATION.matcher(decision.statement().question()).replaceAll(""),
                        DECORATION.matcher(decision.statement().chosen()).replaceAll(""),
                        "")
                .identity();
    }

    private static boolean opposes(Wording banning, Wording wanting) {
        return shared(stems(banning.banned()), stems(wanting.wanted())) > 0;
    }

    private static Set<String> stems(Wording.Terms terms) {
        var stems = new HashSet<>(terms.values());
        terms.words().forEach(word -> stems.add(stem(word)));
        return stems;
    }

    /// Search's stemmer would give "general" and "generate" one stem. Here that would make a ban of one contradict the
    /// other.
    private static String stem(String word) {
        for (String ending : ENDINGS) {
            if (word.endsWith(ending) && word.length() >= SHORTEST_STEM + ending.length()) {
                return word.substring(0, word.length() - ending.length());
            }
        }
        return word;
    }

    /// Whether each has something that the other lacks.
    private static boolean differ(Set<String> these, Set<String> those) {
        return !these.containsAll(those) && !those.containsAll(these);
    }

    /// "Keep state in Redux" and "keep state in Zustand".
    private static boolean swapsOneTerm(Set<String> these, Set<String> those) {
        return these.size() == those.size() && shared(these, those) == these.size() - 1;
    }

    private static long shared(Set<String> these, Set<String> those) {
        return these.stream().filter(those::contains).count();
    }
}
