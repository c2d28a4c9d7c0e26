package dev.precedent.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/// What the search benchmarks share: reading their data and printing their rows.
final class Figures {
    private Figures() {}

    static List<JsonNode> jsonLines(Path file) throws IOException {
        try (var rows = new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(file.toFile())) {
            return rows.readAll();
        }
    }

    static <T> double share(List<T> cases, Predicate<T> passes) {
        return (double) cases.stream().filter(passes).count() / cases.size();
    }

    static void heading(String title) {
        System.out.printf("%n%s%n", title);
    }

    static void row(String label, double... figures) {
        System.out.printf("  %-52s", label);
        Arrays.stream(figures).forEach(figure -> System.out.printf(Locale.ROOT, " %9.3f", figure));
        System.out.println();
    }
}
