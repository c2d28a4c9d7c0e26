package dev.precedent.benchmark;

import static dev.precedent.testing.TestSearch.EMBEDDER;
import static dev.precedent.testing.TestSearch.VOCABULARY;
import static java.util.stream.Collectors.groupingBy;

import dev.precedent.engine.api.Recaller;
import dev.precedent.engine.api.Rules;
import dev.precedent.learning.Bm25;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Scored;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// How often recall finds what is relevant, and how often it rightly finds nothing.
final class RecallQuality {
    private static final int DEEPEST = 10;
    private static final int STORES_PER_SIZE = 10;
    private static final int CROWD = 260;
    private static final int HANDFUL = 10;

    private RecallQuality() {}

    static void hits(RecallSet set) {
        Figures.heading("Recall on %s (%d texts, %d queries): hit at 1, 5, 10"
                .formatted(set.name(), set.texts().size(), set.queries().size()));
        List<Embedding> vectors =
                set.texts().parallelStream().map(EMBEDDER::embed).toList();
        hits(set, "cosine alone", query -> {
            Embedding meaning = EMBEDDER.embed(query);
            return best(vectors.size(), text -> meaning.cosine(vectors.get(text)));
        });
        Bm25 words = Bm25.of(set.texts().stream().map(VOCABULARY::terms).toList());
        hits(set, "BM25 alone", query -> {
            float[] scores = words.scores(VOCABULARY.terms(query));
            return best(scores.length, text -> scores[text]);
        });
        Recaller recaller = set.store().recaller();
        hits(
                set,
                "Precedent, free to abstain",
                query -> followed(recaller, query, DEEPEST).stream()
                        .map(set.store().decisions()::indexOf)
                        .toList());
    }

    /// Asks each store about other subjects: everyday ones, and those of the other sets.
    static void abstention(List<RecallSet> sets, Store rules) {
        Figures.heading("Unrelated queries answered with nothing, in stores of 1, 5, 50 and all");
        abstention("everyday questions, short rules", rules, Lesson.offTopic());
        for (RecallSet set : sets) {
            abstention("everyday questions, " + set.name(), set.store(), Lesson.offTopic());
            abstention(set.name() + " queries, short rules", rules, set.queryTexts());
            sets.stream()
                    .filter(other -> !other.name().equals(set.name()))
                    .forEach(other ->
                            abstention(other.name() + " queries, " + set.name(), set.store(), other.queryTexts()));
        }
    }

    static void lessons(List<Lesson> lessons, Store rules, Store unrelated) {
        Store distractors = unrelated.sample(CROWD - lessons.size(), new Random(1));
        Store crowd = rules.plus(distractors);
        Figures.heading(
                "Short rules among the first five for a task in other words: alone, among %d; offered for another task when alone"
                        .formatted(crowd.decisions().size()));
        Rules crowded = crowd.rules();
        lessons.stream()
                .collect(groupingBy(
                        lesson -> (lesson.isCorrection()
                                        ? "corrections with a file in play, "
                                        : "stated rules, no file, ")
                                + (lesson.heldOut() ? "held out" : "tuning"),
                        TreeMap::new,
                        Collectors.toList()))
                .forEach((kind, some) -> {
                    Function<Lesson, Rules> alone =
                            lesson -> rules.only(List.of(rules.decisions().get(lessons.indexOf(lesson))))
                                    .rules();
                    Figures.row(
                            kind + " (" + some.size() + ")",
                            Figures.share(some, lesson -> offers(alone.apply(lesson), lesson.task(), lesson)),
                            Figures.share(some, lesson -> offers(crowded, lesson.task(), lesson)),
                            Figures.share(some, lesson -> offers(alone.apply(lesson), lesson.otherTask(), lesson)));
                });
        Store mixed = rules.sample(HANDFUL, new Random(1)).plus(distractors);
        Figures.row(
                "everyday questions given nothing by %d rules among texts".formatted(HANDFUL),
                silence(mixed, Lesson.offTopic()));
    }

    static void languages() {
        Figures.heading("Six rules in one language: found by a task in other words; unrelated tasks given nothing");
        Lesson.inLanguages().forEach((language, lessons) -> {
            Store store = Store.of(lessons.stream().map(Lesson::rule).toList()).routed();
            Rules rules = store.rules();
            Figures.row(
                    language,
                    Figures.share(lessons, lesson -> offers(rules, lesson.task(), lesson)),
                    silence(store, lessons.stream().map(Lesson::otherTask).toList()));
        });
    }

    private static void hits(RecallSet set, String method, Function<String, List<Integer>> search) {
        List<Long> missesBeforeHit = set.queries().stream()
                .map(query -> {
                    List<Integer> found = search.apply(query.text());
                    long misses = found.stream()
                            .takeWhile(text -> !query.relevant().contains(text))
                            .count();
                    return misses == found.size() ? DEEPEST : misses;
                })
                .toList();
        Figures.row(
                method,
                IntStream.of(1, 5, DEEPEST)
                        .mapToDouble(depth -> Figures.share(missesBeforeHit, misses -> misses < depth))
                        .toArray());
    }

    private static void abstention(String label, Store store, List<String> queries) {
        var random = new Random(1);
        IntToDoubleFunction sampled = size -> Stream.generate(() -> store.sample(size, random))
                .limit(STORES_PER_SIZE)
                .mapToDouble(some -> silence(some, queries))
                .average()
                .orElseThrow();
        Figures.row(
                label,
                sampled.applyAsDouble(1),
                sampled.applyAsDouble(5),
                sampled.applyAsDouble(50),
                silence(store, queries));
    }

    private static double silence(Store store, List<String> queries) {
        Recaller recaller = store.recaller();
        return Figures.share(
                queries, query -> recaller.recall(Recaller.Query.of(query)).equals(Recall.NOTHING));
    }

    private static boolean offers(Rules rules, String task, Lesson lesson) {
        return rules.rulesFor(task, lesson.files(), Set.of()).follow().stream()
                .limit(Recaller.Query.DEFAULT_LIMIT)
                .anyMatch(rule -> rule.item().decisionId().equals(lesson.rule().decisionId()));
    }

    private static List<Decision> followed(Recaller recaller, String text, int limit) {
        return recaller.recall(new Recaller.Query(text, null, limit)).follow().stream()
                .map(Scored::item)
                .toList();
    }

    private static List<Integer> best(int texts, IntToDoubleFunction score) {
        double[] scores = IntStream.range(0, texts).mapToDouble(score).toArray();
        return IntStream.range(0, texts)
                .boxed()
                .sorted(Comparator.comparingDouble(text -> -scores[text]))
                .limit(DEEPEST)
                .toList();
    }
}
