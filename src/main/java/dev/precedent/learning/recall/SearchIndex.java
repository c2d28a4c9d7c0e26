package dev.precedent.learning.recall;

import static java.util.Objects.requireNonNull;

import dev.precedent.learning.Bm25;
import dev.precedent.model.knowledge.Embedding;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Things by key, searchable by words and by meaning. One thread may write, or many may read.
public final class SearchIndex<K, T> {
    /// How many of the nearest sketches get an exact cosine. Up to this size a search is exact.
    private static final int SHORTLIST = 1_000;

    private static final int BEST_BY_WORDS = 200;

    private final Function<T, String> text;
    private final Function<String, List<String>> terms;
    private final Map<K, Integer> numbers = new HashMap<>();
    private final List<@Nullable T> items = new ArrayList<>();
    private final Deque<Integer> unused = new ArrayDeque<>();
    private final Map<String, BitSet> labelled = new HashMap<>();
    private final Vectors vectors = new Vectors();
    private final Bm25 words = new Bm25();

    /// An empty catalog.
    ///
    /// @param text the text by whose words a thing is found
    /// @param terms splits a text into terms
    public SearchIndex(Function<T, String> text, Function<String, List<String>> terms) {
        this.text = text;
        this.terms = terms;
    }

    /// Adds or replaces. The words are indexed again only if they changed.
    public void put(K key, T item, float[] vector) {
        if (get(key).filter(held -> text.apply(held).equals(text.apply(item))).isEmpty()) {
            remove(key);
            if (unused.isEmpty()) {
                unused.push(items.size());
                items.add(null);
            }
            numbers.put(key, unused.getFirst());
            words.add(unused.pop(), termsOf(item));
        }
        int number = requireNonNull(numbers.get(key));
        items.set(number, item);
        vectors.set(number, vector);
    }

    /// Replaces the labels of a thing that is held. They let a search pass over the rest without looking at them.
    void label(K key, List<String> labels) {
        int number = requireNonNull(numbers.get(key));
        labelled.values().forEach(holders -> holders.clear(number));
        labels.forEach(
                label -> labelled.computeIfAbsent(label, _ -> new BitSet()).set(number));
    }

    public void remove(K key) {
        Integer number = numbers.remove(key);
        if (number != null) {
            labelled.values().forEach(holders -> holders.clear(number));
            words.remove(number, termsOf(item(number)));
            items.set(number, null);
            unused.push(number);
        }
    }

    public Optional<T> get(K key) {
        return Optional.ofNullable(numbers.get(key)).map(this::item);
    }

    public Optional<float[]> vector(K key) {
        return Optional.ofNullable(numbers.get(key)).map(vectors::get);
    }

    public List<T> all() {
        return numbers.values().stream().map(this::item).toList();
    }

    /// The wanted things whose cosine is at least `least`, the nearest first.
    public List<SearchHit<T>> nearest(float[] vector, double least, Predicate<T> wanted) {
        return byMeaning(vector, numbersOf(wanted))
                .mapToObj(number -> hit(number, vector, 0))
                .filter(hit -> hit.meaning() >= least)
                .sorted(Comparator.comparingDouble(hit -> -hit.meaning()))
                .toList();
    }

    public Search search(List<String> query, float[] vector) {
        return new Search(query, vector);
    }

    /// One query, by words and by meaning. It holds until the next write.
    public final class Search {
        private final float[] vector;
        private final float[] scores;
        private final double whole;

        private Search(List<String> query, float[] vector) {
            this.vector = vector;
            this.scores = words.scores(query);
            this.whole = query.stream().mapToDouble(words::rarity).sum();
        }

        /// The wanted things that are among the best by meaning or by words, each scored both ways, in no order.
        public Stream<SearchHit<T>> among(Predicate<T> wanted) {
            return best(numbersOf(wanted));
        }

        /// The same, among the things that have the label.
        Stream<SearchHit<T>> among(String label, Predicate<T> wanted) {
            BitSet holders = labelled.getOrDefault(label, new BitSet());
            IntPredicate hasLabel = holders::get;
            return holders.isEmpty() ? Stream.empty() : best(hasLabel.and(numbersOf(wanted)));
        }

        SearchHit<T> of(K held) {
            return scored(requireNonNull(numbers.get(held)));
        }

        private Stream<SearchHit<T>> best(IntPredicate wanted) {
            return IntStream.concat(byMeaning(vector, wanted), byWords(scores, wanted))
                    .distinct()
                    .mapToObj(this::scored);
        }

        private SearchHit<T> scored(int number) {
            return hit(number, vector, scores[number] / whole);
        }
    }

    double rarity(String term) {
        return words.rarity(term);
    }

    List<String> termsOf(T item) {
        return terms.apply(text.apply(item));
    }

    private IntStream byMeaning(float[] vector, IntPredicate wanted) {
        return vectors.roughlyNearest(vector, wanted, SHORTLIST);
    }

    private static IntStream byWords(float[] scores, IntPredicate wanted) {
        var best = new PriorityQueue<Integer>(Comparator.comparingDouble(number -> scores[number]));
        float toBeat = 0;
        for (int number = 0; number < scores.length; number++) {
            if (scores[number] > toBeat && wanted.test(number)) {
                best.add(number);
                if (best.size() > BEST_BY_WORDS) {
                    toBeat = scores[best.remove()];
                }
            }
        }
        return best.stream().mapToInt(Integer::intValue);
    }

    private IntPredicate numbersOf(Predicate<T> wanted) {
        return number -> {
            T item = items.get(number);
            return item != null && wanted.test(item);
        };
    }

    private SearchHit<T> hit(int number, float[] vector, double score) {
        return new SearchHit<>(item(number), Embedding.dot(vector, vectors.get(number)), score);
    }

    private T item(int number) {
        return requireNonNull(items.get(number));
    }
}
