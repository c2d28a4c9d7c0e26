package dev.precedent.learning;

import dev.precedent.model.TermWeight;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// Okapi BM25 over numbered documents, which may come and go. One thread may write, or many may read.
public final class Bm25 {
    private static final double LENGTH_PENALTY = 0.75;

    private final Map<String, Postings> postings = new HashMap<>();
    private int[] lengths = new int[16];
    private int slots;
    private int documents;
    private long totalLength;

    /// Numbers the documents by their place in the list.
    public static Bm25 of(List<List<String>> documents) {
        var index = new Bm25();
        for (int document = 0; document < documents.size(); document++) {
            index.add(document, documents.get(document));
        }
        return index;
    }

    /// Adds a document under a number that is not in use. Numbers should be dense, since they index arrays.
    public void add(int document, List<String> terms) {
        if (document >= lengths.length) {
            lengths = Arrays.copyOf(lengths, document * 2);
        }
        lengths[document] = terms.size();
        slots = Math.max(slots, document + 1);
        documents++;
        totalLength += terms.size();
        counted(terms)
                .forEach((term, count) ->
                        postings.computeIfAbsent(term, _ -> new Postings()).add(document, count));
    }

    /// Removes a document, given the terms that it was added with.
    public void remove(int document, List<String> terms) {
        documents--;
        totalLength -= terms.size();
        for (String term : counted(terms).keySet()) {
            postings.computeIfPresent(term, (_, holders) -> holders.remove(document) ? holders : null);
        }
    }

    /// Every document's score, by its number: 0 when it shares no term with the query.
    public float[] scores(List<String> query) {
        var scores = new float[slots];
        double meanLength = (double) totalLength / documents;
        counted(query).forEach((term, repeats) -> {
            Postings holders = postings.get(term);
            if (holders == null) {
                return;
            }
            double weight = repeats * rarity(term);
            for (int i = 0; i < holders.size; i++) {
                int document = holders.document(i);
                scores[document] += (float) (weight
                        * TermWeight.frequency(holders.count(i), lengths[document] / meanLength, LENGTH_PENALTY));
            }
        });
        return scores;
    }

    /// The term's inverse document frequency, which is always above 0.
    public double rarity(String term) {
        Postings holders = postings.get(term);
        return TermWeight.rarity(holders == null ? 0 : holders.size, documents);
    }

    private static Map<String, Integer> counted(List<String> terms) {
        var counts = new HashMap<String, Integer>();
        terms.forEach(term -> counts.merge(term, 1, Integer::sum));
        return counts;
    }

    /// The documents that hold one term, each packed into an int with its count in the low byte.
    private static final class Postings {
        private int[] entries = new int[1];
        private int size;

        void add(int document, int count) {
            if (size == entries.length) {
                entries = Arrays.copyOf(entries, size + size / 2 + 1);
            }
            entries[size++] = document << 8 | Math.min(count, 0xFF);
        }

        /// Returns whether any document is left.
        boolean remove(int document) {
            for (int i = size - 1; i >= 0; i--) {
                if (document(i) == document) {
                    entries[i] = entries[--size];
                    break;
                }
            }
            return size > 0;
        }

        int document(int i) {
            return entries[i] >>> 8;
        }

        int count(int i) {
            return entries[i] & 0xFF;
        }
    }
}
