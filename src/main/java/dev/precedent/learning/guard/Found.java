package dev.precedent.learning.guard;

import java.util.List;
import java.util.Map;

/// A match in a text.
///
/// @param anchors the offsets of what the pattern spells out, as opposed to what fills its holes; never none
/// @param holes the text of each hole or group, by its name as a rewrite gives it
record Found(int start, int end, List<Integer> anchors, Map<String, String> holes) {
    boolean covers(Found other) {
        return start <= other.start && other.end <= end;
    }

    /// Whether the holes of one name have one text in both.
    boolean agreesWith(Found other) {
        return holes.entrySet().stream()
                .filter(hole -> CodePattern.binds(hole.getKey()))
                .allMatch(hole -> CodePattern.sameCode(
                        hole.getValue(), other.holes.getOrDefault(hole.getKey(), hole.getValue())));
    }
}
