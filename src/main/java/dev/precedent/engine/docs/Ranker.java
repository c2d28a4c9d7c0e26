package dev.precedent.engine.docs;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.docs.Candidate.Claim;
import dev.precedent.engine.port.Embedder;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.learning.Bm25;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Embedding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Scores passages by their meaning and their words, on a fixed scale so that scores compare across docs and agents.
final class Ranker {
    private static final double MEANING_WEIGHT = 0.65;

    /// The cosines of unrelated texts on software, and of a task and the rule that is about it.
    private static final double UNRELATED = 0.1;

    private static final double ON_POINT = 0.6;

    /// Sharing this many rare words with a task of usual length earns half of the score for words.
    private static final double TELLING_WORDS = 2;

    private static final double USUAL_TASK_TERMS = 8;

    /// Somebody chose each line of a short required doc or rules file, so it starts ahead.
    private static final double HEAD_START = 0.12;

    private static final int SHORT_DOC_TOKENS = 250;
    private static final double BUILT_IN_DISCOUNT = 0.7;

    /// Embedding is what takes time. Docs are embedded in full, once, up to this many tokens; of the rest, only the
    /// best passages by words and the docs whose outlines are nearest to the task.
    private static final int IN_FULL_TOKENS = 90_000;

    private static final int BEST_BY_WORDS = 32;
    private static final int NEAREST_DOCS_TOKENS = 4_000;
    private static final int MOST_OUTLINES = 500;
    private static final int OUTLINE_LENGTH = 200;

    private final Memo<List<String>> terms;
    private final Memo<Embedding> embeddings;

    Ranker(Vocabulary vocabulary, Embedder embedder) {
        this.terms = new Memo<>(
                50_000,
                text -> vocabulary.terms(text).stream().map(String::intern).toList());
        this.embeddings = new Memo<>(10_000, embedder::embed);
    }

    /// Every part of every candidate.
    List<Hit> rank(String task, List<String> files, List<Candidate> candidates) {
        List<Hit> byWords = byWords(task, files, candidates);
        if (byWords.isEmpty()) {
            return byWords;
        }
        Embedding wanted = embeddings.of(task);
        Predicate<Hit> worthEmbedding = shortlist(wanted, candidates, byWords);
        return byWords.stream()
                .map(hit -> {
                    double meaning = worthEmbedding.test(hit)
                            ? meaning(wanted, hit.part().searchable())
                            : 0;
                    double score = MEANING_WEIGHT * meaning + (1 - MEANING_WEIGHT) * hit.relevance();
                    return new Hit(hit.candidate(), hit.index(), weighted(hit.candidate(), score));
                })
                .toList();
    }

    private List<Hit> byWords(String task, List<String> files, List<Candidate> candidates) {
        List<Hit> all = candidates.stream()
                .flatMap(candidate ->
                        IntStream.range(0, candidate.doc().parts().size()).mapToObj(at -> new Hit(candidate, at, 0)))
                .toList();
        Stream<String> names = files.stream().limit(3).map(file -> file.substring(file.lastIndexOf('/') + 1));
        List<String> query = Stream.concat(Stream.of(task), names)
                .flatMap(text -> terms.of(text).stream())
                .distinct()
                .toList();
        float[] scores = Bm25.of(all.stream()
                        .map(hit -> terms.of(hit.part().searchable()))
                        .toList())
                .scores(query);
        // What a word scores that only one passage holds, which takes the size of the docs out of the score.
        double rareWord = Math.log(1 + (all.size() - 0.5) / 1.5);
        double half = rareWord * TELLING_WORDS * Math.sqrt(Math.max(1, query.size() / USUAL_TASK_TERMS));
        return IntStream.range(0, all.size())
                .mapToObj(at -> new Hit(all.get(at).candidate(), all.get(at).index(), scores[at] / (scores[at] + half)))
                .toList();
    }

    private Predicate<Hit> shortlist(Embedding wanted, List<Candidate> candidates, List<Hit> byWords) {
        Set<Candidate> inFull = Collections.newSetFromMap(new IdentityHashMap<>());
        boolean allFit = candidates.stream()
                        .mapToLong(candidate -> candidate.doc().tokens())
                        .sum()
                <= IN_FULL_TOKENS;
        inFull.addAll(fitting(
                candidates.stream().filter(candidate -> allFit || !candidate.is(Claim.LISTED)), IN_FULL_TOKENS));
        List<Hit> rest = byWords.stream()
                .filter(hit -> !inFull.contains(hit.candidate()))
                .sorted(Comparator.comparingDouble(Hit::relevance).reversed())
                .toList();
        Set<Candidate> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Stream<Candidate> nearest = rest.stream()
                .map(Hit::candidate)
                .filter(seen::add)
                .limit(MOST_OUTLINES)
                .map(candidate -> Map.entry(candidate, wanted.cosine(embeddings.of(outline(candidate.doc())))))
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey);
        inFull.addAll(fitting(nearest.limit(10), NEAREST_DOCS_TOKENS));
        Set<Doc.Part> best = rest.stream().limit(BEST_BY_WORDS).map(Hit::part).collect(toSet());
        return hit -> inFull.contains(hit.candidate()) || best.contains(hit.part());
    }

    private static List<Candidate> fitting(Stream<Candidate> candidates, int tokens) {
        var fitting = new ArrayList<Candidate>();
        int left = tokens;
        for (Candidate candidate : candidates.toList()) {
            if (candidate.doc().tokens() <= left) {
                fitting.add(candidate);
                left -= candidate.doc().tokens();
            }
        }
        return fitting;
    }

    private static String outline(Doc doc) {
        String name = doc.path().substring(doc.path().lastIndexOf('/') + 1);
        return Words.shorten(name + ": " + doc.outline().stream().limit(20).collect(joining(", ")), OUTLINE_LENGTH);
    }

    private double meaning(Embedding wanted, String text) {
        return Math.clamp((wanted.cosine(embeddings.of(text)) - UNRELATED) / (ON_POINT - UNRELATED), 0, 1);
    }

    private static double weighted(Candidate candidate, double score) {
        if (candidate.builtIn()) {
            return score * BUILT_IN_DISCOUNT;
        }
        boolean chosen =
                candidate.is(Claim.NAMED, Claim.RULE) && candidate.doc().costsAtMost(SHORT_DOC_TOKENS);
        return chosen ? HEAD_START + (1 - HEAD_START) * score : score;
    }
}
