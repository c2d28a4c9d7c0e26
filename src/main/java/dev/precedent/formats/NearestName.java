package dev.precedent.formats;

import dev.precedent.model.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Finds the path that a mistyped or outdated one most likely meant.
public final class NearestName {
    private NearestName() {}

    /// The nearest of the files and their folders. A doc that moved keeps its name, so the name counts twice.
    public static Optional<String> to(String typed, List<String> files) {
        record Guess(String path, int distance) {}
        String wanted = TextFile.fold(Words.shorten(typed, 300));
        return Stream.concat(
                        files.stream(),
                        files.stream().flatMap(NearestName::folders).distinct())
                .map(path -> {
                    String folded = TextFile.fold(path);
                    return new Guess(path, distance(wanted, folded) + 2 * distance(name(wanted), name(folded)));
                })
                .min(Comparator.comparingInt(Guess::distance))
                .map(Guess::path);
    }

    private static Stream<String> folders(String file) {
        return IntStream.range(0, file.length())
                .filter(at -> file.charAt(at) == '/')
                .mapToObj(at -> file.substring(0, at));
    }

    private static String name(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private static int distance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < to.length(); j++) {
                int replaced = diagonal + (from.charAt(i) == to.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replaced, Math.min(row[j], diagonal) + 1);
            }
        }
        return row[to.length()];
    }
}
