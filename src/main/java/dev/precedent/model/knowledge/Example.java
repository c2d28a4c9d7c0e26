package dev.precedent.model.knowledge;

import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// An accepted change, cut to its few relevant lines, that shows a decision at work.
public record Example(String task, String path, String before, String after) {
    /// The line that the change brought in place of each of the bad ones: the one that has most words in common with
    /// it.
    public List<String> addedFor(List<String> bad) {
        Set<String> old = before.lines().map(String::strip).collect(toSet());
        List<String> added = after.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !old.contains(line) && !bad.contains(line))
                .toList();
        return bad.stream()
                .map(line -> Set.copyOf(List.of(line.split("\\W+", -1))))
                .flatMap(words -> added.stream()
                        .max(Comparator.comparingLong(line -> Stream.of(line.split("\\W+", -1))
                                .filter(words::contains)
                                .count()))
                        .stream())
                .toList();
    }
}
