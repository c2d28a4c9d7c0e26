package dev.precedent.workspace;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/// The paths of an index, held in memory so that looking one up starts no process.
final class Listing {
    private final NavigableMap<String, Entry> entries;

    private Listing(NavigableMap<String, Entry> entries) {
        this.entries = entries;
    }

    static Listing of(Git index) {
        var entries = new TreeMap<String, Entry>();
        for (String listed :
                index.attempt("ls-files", "--stage", "-z").orThrow().entries()) {
            List<String> fields = List.of(listed.split("[ \t]", 4));
            entries.put(fields.get(3), new Entry(fields.get(0), fields.get(1)));
        }
        return new Listing(entries);
    }

    /// The folders that a path lies in, outermost first.
    static List<String> foldersOf(String path) {
        return IntStream.range(0, path.length())
                .filter(at -> path.charAt(at) == '/')
                .mapToObj(at -> path.substring(0, at))
                .toList();
    }

    Listing copy() {
        return new Listing(new TreeMap<>(entries));
    }

    List<String> paths() {
        return List.copyOf(entries.keySet());
    }

    Optional<Entry> get(String path) {
        return Optional.ofNullable(entries.get(path));
    }

    boolean has(String path) {
        return entries.containsKey(path);
    }

    /// The files in a folder, at any depth.
    Map<String, Entry> below(String folder) {
        return entries.subMap(folder + "/", folder + (char) ('/' + 1));
    }

    /// @param changes nothing for a path that goes
    void update(Map<String, Optional<Entry>> changes) {
        changes.forEach((path, entry) -> entries.compute(path, (_, _) -> entry.orElse(null)));
    }

    /// Those moves, as old paths by new, that still lead from a file which is gone to one which is new since `earlier`.
    Map<String, String> movesSince(Listing earlier, Map<String, String> origins) {
        var moves = new HashMap<>(origins);
        moves.entrySet()
                .removeIf(move -> !has(move.getKey())
                        || earlier.has(move.getKey())
                        || has(move.getValue())
                        || !earlier.has(move.getValue()));
        return moves;
    }
}
