package dev.precedent.workspace.find;

import dev.precedent.engine.port.Vocabulary;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Numbers the terms of one repository. Code repeats its words so much that each is analysed only once.
final class Terms {
    /// Anything longer is a hash or encoded data.
    private static final int LONGEST_WORD = 60;

    private final Vocabulary vocabulary;
    private final Map<String, int[]> byWord = new HashMap<>();
    private final Map<String, Integer> numbers = new HashMap<>();

    Terms(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    /// How often each term occurs in a text.
    Bag count(String text) {
        IntStream.Builder found = IntStream.builder();
        forEachWord(text, word -> {
            for (int term : byWord.computeIfAbsent(word, this::analyse)) {
                found.add(term);
            }
        });
        return new Bag(found.build().toArray());
    }

    /// The terms of a query that some file has, each with the word that it came from. Adds nothing to what is kept.
    SequencedMap<Integer, String> known(String text) {
        var known = new LinkedHashMap<Integer, String>();
        var seen = new HashSet<String>();
        forEachWord(text, word -> {
            if (seen.add(word)) {
                termsOf(word).map(numbers::get).filter(Objects::nonNull).forEach(term -> known.putIfAbsent(term, word));
            }
        });
        return known;
    }

    private int[] analyse(String word) {
        return termsOf(word)
                .mapToInt(term -> numbers.computeIfAbsent(term, _ -> numbers.size()))
                .toArray();
    }

    /// An identifier counts whole as well as by its parts, so that `cartTotal` finds itself before "cart" and "total".
    private Stream<String> termsOf(String word) {
        List<String> parts = vocabulary.terms(word);
        return parts.size() < 2 ? parts.stream() : Stream.concat(parts.stream(), Stream.of(String.join(" ", parts)));
    }

    private static void forEachWord(String text, Consumer<String> action) {
        int start = 0;
        for (int end = 0; end <= text.length(); end++) {
            if (end == text.length() || !isInWord(text.charAt(end))) {
                if (end - start > 1 && end - start <= LONGEST_WORD) {
                    action.accept(text.substring(start, end));
                }
                start = end + 1;
            }
        }
    }

    private static boolean isInWord(char character) {
        return Character.isLetterOrDigit(character) || character == '_' || character == '-';
    }

    /// A multiset of terms, as two arrays so that thousands of files take little memory.
    static final class Bag {
        private final int[] terms;
        private final int[] counts;
        private final int size;

        private Bag(int[] occurrences) {
            Arrays.sort(occurrences);
            int[] tally = new int[occurrences.length];
            int distinct = 0;
            for (int term : occurrences) {
                if (distinct == 0 || occurrences[distinct - 1] != term) {
                    occurrences[distinct++] = term;
                }
                tally[distinct - 1]++;
            }
            this.size = occurrences.length;
            this.terms = Arrays.copyOf(occurrences, distinct);
            this.counts = Arrays.copyOf(tally, distinct);
        }

        int count(int term) {
            int at = Arrays.binarySearch(terms, term);
            return at < 0 ? 0 : counts[at];
        }

        int size() {
            return size;
        }
    }
}
