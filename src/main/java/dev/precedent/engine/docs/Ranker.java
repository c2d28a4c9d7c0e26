package dev.precedent.engine.docs;

import dev.precedent.engine.docs.Candidate.Claim;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.learning.Bm25;
import dev.precedent.model.Memo;
import dev.precedent.model.Progress;
import dev.precedent.model.knowledge.Embedding;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Scores passages by their meaning and their words, on a fixed scale so that scores compare across docs and agents.
final class Ranker {
    private static final double MEANING_WEIGHT = 0.8;
    private static final double WORDS_WEIGHT = 0.4;

    /// The cosines of unrelated texts on software, and of a task and the rule that is about it.
    private static final double UNRELATED = 0.1;

    private static final double ON_POINT = 0.6;

    /// Sharing this many rare words with a task of usual length is half a match by words.
    private static final double TELLING_WORDS = 2;

    private static final double USUAL_TASK_TERMS = 8;

    /// Somebody chose each line of a short required doc or rules file, so it starts ahead.
    private static final double HEAD_START = 0.1;

    private static final int SHORT_DOC_TOKENS = 250;
    private static final double BUILT_IN_DISCOUNT = 0.7;

    /// A task waits for this many tokens of docs to be embedded. Of the rest it waits only for the best passages by
    /// their words and by their headings, and uses whichever others have been embedded before.
    private static final int IN_FULL_TOKENS = 90_000;

    /// A doc whose shortlist holds a passage this relevant has answered, so no task waits for the rest of it.
    private static final double SETTLED = 0.7;

    private static final int SHORTLIST = 24;
    private static final int MOST_HEADINGS = 1_000;

    private final Vocabulary vocabulary;
    private final PassageVectors meanings;
    private final Memo<List<String>> terms = new Memo<>(50_000);

    Ranker(Vocabulary vocabulary, PassageVectors meanings) {
        this.vocabulary = vocabulary;
        this.meanings = meanings;
    }

    /// Every part of every candidate.
    List<ScoredPart> rank(String task, List<String> files, List<Candidate> candidates) {
        List<ScoredPart> byWords = byWords(task, files, candidates, this::termsOf);
        if (byWords.isEmpty()) {
            return byWords;
        }
        Embedding wanted = meanings.ofTask(task);
        Map<String, Embedding> embedded = meanings.of(
                byWords.stream()
                        .map(hit -> hit.part().heading())
                        .distinct()
                        .limit(MOST_HEADINGS)
                        .toList(),
                Progress.SILENT);
        ToDoubleFunction<String> closeness = text -> Optional.ofNullable(embedded.get(text))
                .filter(_ -> !text.isEmpty())
                .map(wanted::cosine)
                .orElse(0.0);
        embedded.putAll(meanings.known(texts(byWords.stream().limit(PassageVectors.CAPACITY - MOST_HEADINGS))));
        Set<Candidate> inFull = searchedInFull(candidates);
        Predicate<ScoredPart> isInFull = hit -> inFull.contains(hit.candidate());
        for (Predicate<ScoredPart> group : List.of(isInFull, isInFull.negate())) {
            embedded.putAll(
                    meanings.of(texts(shortlist(byWords.stream().filter(group).toList(), closeness)), Progress.SILENT));
        }
        scored(byWords, closeness).stream()
                .filter(hit -> hit.relevance() >= SETTLED)
                .forEach(hit -> inFull.remove(hit.candidate()));
        embedded.putAll(meanings.of(texts(byWords.stream().filter(isInFull)), Progress.SILENT));
        return scored(byWords, closeness);
    }

    private static List<ScoredPart> scored(List<ScoredPart> byWords, ToDoubleFunction<String> closeness) {
        return byWords.stream()
                .map(hit -> {
                    double own = closeness.applyAsDouble(hit.part().searchable());
                    // A heading names the subject that a terse rule leaves unsaid. It can only help.
                    double cosine = Math.max(
                            own, (own + closeness.applyAsDouble(hit.part().heading())) / 2);
                    double meaning = Math.clamp((cosine - UNRELATED) / (ON_POINT - UNRELATED), 0, 1);
                    // Squared, because one shared word is mostly chance and several are not.
                    double score =
                            Math.min(1, MEANING_WEIGHT * meaning + WORDS_WEIGHT * hit.relevance() * hit.relevance());
                    return new ScoredPart(hit.candidate(), hit.index(), weighted(hit.candidate(), score));
                })
                .toList();
    }

    /// Best first, each scored from 0 to 1.
    static List<ScoredPart> byWords(
            String task, List<String> files, List<Candidate> candidates, Vocabulary vocabulary) {
        List<ScoredPart> all = candidates.stream()
                .flatMap(candidate -> IntStream.range(0, candidate.doc().parts().size())
                        .mapToObj(at -> new ScoredPart(candidate, at, 0)))
                .toList();
        Stream<String> names = files.stream().limit(3).map(file -> file.substring(file.lastIndexOf('/') + 1));
        List<String> query = Stream.concat(Stream.of(task), names)
                .flatMap(text -> vocabulary.terms(text).stream())
                .distinct()
                .toList();
        float[] scores = Bm25.of(all.stream()
                        .map(hit -> vocabulary.terms(hit.part().searchable()))
                        .toList())
                .scores(query);
        // What a word scores that only one passage holds, which takes the size of the docs out of the score.
        double rareWord = Math.log(1 + (all.size() - 0.5) / 1.5);
        double half = rareWord * TELLING_WORDS * Math.sqrt(Math.max(1, query.size() / USUAL_TASK_TERMS));
        return IntStream.range(0, all.size())
                .mapToObj(at ->
                        new ScoredPart(all.get(at).candidate(), all.get(at).index(), scores[at] / (scores[at] + half)))
                .sorted(Comparator.comparingDouble(ScoredPart::relevance).reversed())
                .toList();
    }

    private static Set<Candidate> searchedInFull(List<Candidate> candidates) {
        boolean allFit = candidates.stream()
                        .mapToLong(candidate -> candidate.doc().tokens())
                        .sum()
                <= IN_FULL_TOKENS;
        Set<Candidate> inFull = Collections.newSetFromMap(new IdentityHashMap<>());
        int left = IN_FULL_TOKENS;
        for (Candidate candidate : candidates) {
            if ((allFit || !candidate.is(Claim.LISTED)) && candidate.doc().tokens() <= left) {
                inFull.add(candidate);
                left -= candidate.doc().tokens();
            }
        }
        return inFull;
    }

    private static Stream<ScoredPart> shortlist(List<ScoredPart> byWords, ToDoubleFunction<String> closeness) {
        Stream<ScoredPart> byHeading = byWords.stream()
                .map(hit -> new ScoredPart(
                        hit.candidate(),
                        hit.index(),
                        closeness.applyAsDouble(hit.part().heading())))
                .sorted(Comparator.comparingDouble(ScoredPart::relevance).reversed());
        return Stream.concat(byWords.stream().limit(SHORTLIST), byHeading.limit(SHORTLIST));
    }

    private List<String> termsOf(String text) {
        return terms.of(
                text, _ -> vocabulary.terms(text).stream().map(String::intern).toList());
    }

    private static List<String> texts(Stream<ScoredPart> hits) {
        return hits.map(hit -> hit.part().searchable()).toList();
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
