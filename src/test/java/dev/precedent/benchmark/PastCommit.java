package dev.precedent.benchmark;

import dev.precedent.testing.TestRepo;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A commit of a public repository, as it differs from its first parent.
record PastCommit(String id, String subject, List<Entry> entries, boolean binary) {
    private static final int MOST_FILES = 10;
    private static final Set<String> REGULAR_OR_ABSENT = Set.of("000000", "100644", "100755");

    /// A changed file. A path is null on the side that lacks it.
    record Entry(@Nullable String oldPath, @Nullable String newPath, boolean regular) {}

    static PastCommit read(TestRepo clone, String id, String subject) {
        String listed = clone.git("diff-tree", "-r", "-z", "-M", "-l0", "--raw", "--numstat", id + "^", id);
        var entries = new ArrayList<Entry>();
        boolean binary = false;
        for (Iterator<String> fields = List.of(listed.split("\0", -1)).iterator(); fields.hasNext(); ) {
            String field = fields.next();
            if (field.startsWith(":")) {
                entries.add(entry(field.substring(1).split(" ", -1), fields));
            }
            binary |= field.startsWith("-\t-\t");
        }
        return new PastCommit(id, subject, entries, binary);
    }

    /// Why it is not replayed, if it is not.
    Optional<String> objection() {
        if (entries.isEmpty()) {
            return Optional.of("no file");
        }
        if (entries.size() > MOST_FILES) {
            return Optional.of("over %d files".formatted(MOST_FILES));
        }
        return binary || !entries.stream().allMatch(Entry::regular)
                ? Optional.of("a binary file, link or submodule")
                : Optional.empty();
    }

    List<String> paths() {
        return entries.stream()
                .flatMap(entry -> Stream.of(entry.oldPath(), entry.newPath()))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /// @param header the two modes, the two blobs and the status
    private static Entry entry(String[] header, Iterator<String> paths) {
        boolean regular = REGULAR_OR_ABSENT.contains(header[0]) && REGULAR_OR_ABSENT.contains(header[1]);
        String path = paths.next();
        return switch (header[4].charAt(0)) {
            case 'A' -> new Entry(null, path, regular);
            case 'D' -> new Entry(path, null, regular);
            case 'R' -> new Entry(path, paths.next(), regular);
            default -> new Entry(path, path, regular);
        };
    }
}
