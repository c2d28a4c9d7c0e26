package dev.precedent.learning.recall;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.DecisionId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.LearnedPattern;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/// Says in words why something was recalled.
final class Reasons {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");
    private static final int WORDS_READ = 100;
    private static final int WORDS_QUOTED = 3;

    private final SearchableKnowledge memory;

    /// The question's terms, each with the word as the person wrote it, since a stem is not fit to show.
    private final Map<String, String> spellings = new LinkedHashMap<>();

    Reasons(SearchableKnowledge memory, Question question) {
        this.memory = memory;
        WORD.matcher(question.text())
                .results()
                .limit(WORDS_READ)
                .map(MatchResult::group)
                .forEach(word -> memory.terms(word).forEach(term -> spellings.putIfAbsent(term, word)));
    }

    /// @param hit that of the decision, or of one that it replaced
    String of(Decision decision, SearchHit<Decision> hit) {
        DecisionId matched = hit.item().decisionId();
        String likeness = likeness(hit, memory.decisions());
        return around(
                decision,
                matched.equals(decision.decisionId())
                        ? likeness
                        : "replaces " + matched.abbreviated() + ", which matched; " + likeness);
    }

    /// A reason, with the decision's golden mark before it and its record after it.
    static String around(Decision decision, String reason) {
        Evidence evidence = decision.evidence();
        return (decision.golden() ? "golden; " : "") + reason + "; "
                + record(evidence.successes(), evidence.successes() + evidence.failures());
    }

    static String meaning(SearchHit<?> hit) {
        return Math.round(100 * Math.max(0, hit.meaning())) + "% alike in meaning";
    }

    String ofPattern(SearchHit<LearnedPattern> hit) {
        return likeness(hit, memory.patterns()) + "; " + record(hit.item());
    }

    static String holding(LearnedPattern pattern, Decision member) {
        return "includes " + member.decisionId().abbreviated() + ", which applies; " + record(pattern);
    }

    private <T> String likeness(SearchHit<T> hit, SearchIndex<?, T> catalog) {
        String shared = catalog.termsOf(hit.item()).stream()
                .filter(spellings::containsKey)
                .distinct()
                .sorted(Comparator.comparingDouble(catalog::rarity).reversed())
                .map(term -> '"' + spellings.get(term) + '"')
                .distinct()
                .limit(WORDS_QUOTED)
                .collect(joining(", "));
        return shared.isEmpty() ? meaning(hit) : meaning(hit) + "; shares " + shared;
    }

    private static String record(LearnedPattern pattern) {
        return record(pattern.successes(), pattern.frequency());
    }

    private static String record(int successes, int judged) {
        return judged == 0 ? "no verdict yet" : "worked " + successes + " of " + Words.count(judged, "time");
    }
}
