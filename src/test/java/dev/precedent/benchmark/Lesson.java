package dev.precedent.benchmark;

import static java.util.stream.Collectors.groupingBy;

import dev.precedent.model.knowledge.Decision;
import dev.precedent.testing.Known;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/// A rule, a later task in other words that it bears on, and one that it does not. All are model-labelled.
///
/// @param heldOut whether it was kept out of the choice of recall's constants
/// @param files the later task's file in play, where the rule is a correction
public record Lesson(boolean heldOut, Decision rule, String task, List<String> files, String otherTask) {
    public static List<Lesson> all() {
        return lines("lessons.tsv").stream().skip(2).map(Lesson::parse).toList();
    }

    /// The same six rules in each language, in one line each.
    public static Map<String, List<Lesson>> inLanguages() {
        return lines("languages.tsv").stream()
                .skip(2)
                .map(line -> line.split("\t", -1))
                .collect(groupingBy(
                        cells -> cells[0],
                        TreeMap::new,
                        Collectors.mapping(
                                cells -> new Lesson(
                                        false, Known.stated(cells[1], cells[1]), cells[2], List.of(), cells[3]),
                                Collectors.toList())));
    }

    /// Questions that have nothing to do with software.
    public static List<String> offTopic() {
        return lines("off-topic.txt");
    }

    public boolean isCorrection() {
        return !files.isEmpty();
    }

    private static Lesson parse(String line) {
        String[] cells = line.split("\t", -1);
        boolean stated = cells[4].isEmpty();
        return new Lesson(
                cells[0].equals("held-out"),
                stated ? Known.stated(cells[2], cells[3]) : Known.correction(cells[2], cells[3], cells[4]),
                cells[5],
                stated ? List.of() : List.of(cells[6]),
                cells[7]);
    }

    private static List<String> lines(String resource) {
        try (InputStream in = Lesson.class.getResourceAsStream("/recall/" + resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
