package dev.precedent.benchmark;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/// One task of the work suite. A tool sees its `text` and nothing else.
///
/// @param absent regular expressions that no file may match afterwards
/// @param check the hidden check's lines, in the project's language
record WorkTask(String id, String kind, String text, List<String> absent, String check, Solution solution) {
    WorkTask {
        absent = requireNonNullElse(absent, List.of());
    }

    /// The reference solution, whose parts are carried out in this order.
    ///
    /// @param replace each a path, or `*` for every file, then the old text and the new
    record Solution(
            Map<String, String> move, List<String> delete, Map<String, String> write, List<List<String>> replace) {
        Solution {
            move = requireNonNullElse(move, Map.of());
            delete = requireNonNullElse(delete, List.of());
            write = requireNonNullElse(write, Map.of());
        }

        /// The files that any right answer removes.
        List<String> gone() {
            return Stream.concat(move.keySet().stream(), delete.stream()).toList();
        }

        Map<String, String> appliedTo(Map<String, String> before) {
            var files = new TreeMap<>(before);
            move.forEach((from, to) -> files.put(to, files.remove(from)));
            delete.forEach(files::remove);
            files.putAll(write);
            for (List<String> edit : replace) {
                files.replaceAll((path, text) ->
                        List.of("*", path).contains(edit.getFirst()) ? text.replace(edit.get(1), edit.get(2)) : text);
            }
            return files;
        }
    }
}
