package dev.precedent.learning.recall;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.LearnedPattern;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/// Says in words why something was recalled.
final class Reasons {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");
    private static final int WORDS_READ = 100;
    private static final int WORDS_QUOTED = 3;

    private final Memory memory;

    /// The question's terms, each with the word as the person wrote it, since a stem is not fit to show.
    private final Map<String, String> spellings = new LinkedHashMap<>();

    Reasons(Memory memory, Question question) {
        this.memory = memory;
        WORD.matcher(question.text())
                .results()
                .limit(WORDS_READ)
                .map(MatchResult::group)
                .forEach(word -> memory.terms(word).forEach(term -> spellings.putIfAbsent(term, word)));
    }

    String of(Match match) {
        Decision decision = match.offered();
        Decision matched = match.hit().item();
        var reason = new StringJoiner("; ");
        if (decision.golden()) {
            reason.add("golden");
        }
        if (!matched.decisionId().equals(decision.decisionId())) {
            reason.add("replaces " + matched.decisionId().abbreviated() + ", which matched");
        }
        reason.add(likeness(match.hit(), memory.decisions()));
        switch (match.tie()) {
            case KIND -> reason.add("taught on files of this kind");
            case OWNER -> reason.add("belongs to the expert for these files");
            case NONE -> {}
        }
        Evidence evidence = decision.evidence();
        return reason.add(record(evidence.successes(), evidence.successes() + evidence.failures()))
                .toString();
    }

    String of(Hit<LearnedPattern> hit) {
        return likeness(hit, memory.patterns()) + "; " + record(hit.item());
    }

    static String holding(LearnedPattern pattern, Decision member) {
        return "includes " + member.decisionId().abbreviated() + ", which applies; " + record(pattern);
    }

    private <T> String likeness(Hit<T> hit, Catalog<?, T> catalog) {
        String shared = catalog.termsOf(hit.item()).stream()
                .filter(spellings::containsKey)
                .distinct()
                .sorted(Comparator.comparingDouble(catalog::rarity).reversed())
                .map(term -> '"' + spellings.get(term) + '"')
                .distinct()
                .limit(WORDS_QUOTED)
                .collect(joining(", "));
        String meaning = Math.round(100 * Math.max(0, hit.meaning())) + "% alike in meaning";
        return shared.isEmpty() ? meaning : meaning + "; shares " + shared;
    }

    private static String record(LearnedPattern pattern) {
        return record(pattern.successes(), pattern.frequency());
    }

    private static String record(int successes, int judged) {
        return judged == 0 ? "no verdict yet" : "worked " + successes + " of " + Words.count(judged, "time");
    }
}
