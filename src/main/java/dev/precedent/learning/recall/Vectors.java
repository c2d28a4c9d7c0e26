package dev.precedent.learning.recall;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/// Numbered unit vectors, with a quick way to shortlist those near another.
///
/// The signs of a vector's components are its sketch, and the more signs two vectors share the smaller the angle
/// between them. Comparing sketches takes a fiftieth of the time of comparing vectors, and unlike a graph index they
/// cost nothing to build at each start.
final class Vectors {
    private final List<float[]> vectors = new ArrayList<>();
    private long[] sketches = new long[0];

    /// Sets a number that is in use, or the next one. All vectors have the same length.
    void set(int number, float[] vector) {
        if (number == vectors.size()) {
            vectors.add(vector);
        } else {
            vectors.set(number, vector);
        }
        long[] sketch = sketch(vector);
        if (sketches.length < vectors.size() * sketch.length) {
            sketches = Arrays.copyOf(sketches, 2 * vectors.size() * sketch.length);
        }
        System.arraycopy(sketch, 0, sketches, number * sketch.length, sketch.length);
    }

    float[] get(int number) {
        return vectors.get(number);
    }

    /// Up to `limit` wanted numbers, the likeliest to be near first. `wanted` is asked about only as many as it must.
    IntStream roughlyNearest(float[] vector, IntPredicate wanted, int limit) {
        long[] sketch = sketch(vector);
        // One chain of numbers for each distance: `first` holds its head, and `next` its links.
        var first = new int[vector.length + 1];
        var next = new int[vectors.size()];
        Arrays.fill(first, -1);
        for (int number = 0; number < next.length; number++) {
            int distance = 0;
            for (int word = 0; word < sketch.length; word++) {
                distance += Long.bitCount(sketch[word] ^ sketches[number * sketch.length + word]);
            }
            next[number] = first[distance];
            first[distance] = number;
        }
        var nearest = new int[Math.min(limit, next.length)];
        int found = 0;
        for (int head : first) {
            for (int at = head; at >= 0 && found < nearest.length; at = next[at]) {
                if (wanted.test(at)) {
                    nearest[found++] = at;
                }
            }
        }
        return Arrays.stream(nearest, 0, found);
    }

    private static long[] sketch(float[] vector) {
        var signs = new long[Math.ceilDiv(vector.length, Long.SIZE)];
        for (int i = 0; i < vector.length; i++) {
            signs[i / Long.SIZE] |= (long) (Float.floatToRawIntBits(vector[i]) >>> 31) << (i % Long.SIZE);
        }
        return signs;
    }
}
