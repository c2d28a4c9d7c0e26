package dev.precedent.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.precedent.model.PrecedentException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/// The texts of some of git's blobs, all fetched when the first is wanted.
final class BlobBatch {
    private final Git git;
    private final List<String> ids;
    private final Map<String, byte[]> contents = new HashMap<>();
    private final Set<String> tooLarge = new HashSet<>();
    private boolean fetched;

    BlobBatch(Git git, List<String> ids) {
        this.git = git;
        this.ids = ids;
    }

    /// @param copy the file in the working tree, which tells whether a very large blob is text at all
    synchronized Optional<String> text(String id, Path copy) {
        if (!fetched) {
            fetch();
            fetched = true;
        }
        byte[] content = contents.get(id);
        if (content != null) {
            return JudgedText.of(content);
        }
        if (!tooLarge.contains(id)) {
            throw PrecedentException.unavailable(
                    "This clone lacks its earlier version. Run `git diff` on it once, which fetches that.");
        }
        return JudgedText.of(copy).map(_ -> {
            throw JudgedText.tooLarge();
        });
    }

    private void fetch() {
        var wanted = new ArrayList<String>();
        git.feed(lines(ids), "cat-file", "--batch-check=%(objectname) %(objectsize)")
                .text()
                .lines()
                .map(line -> List.of(line.split(" ", -1)))
                .filter(answer -> answer.getLast().matches("\\d+"))
                .forEach(answer -> (Long.parseLong(answer.getLast()) > JudgedText.MOST_BYTES ? tooLarge : wanted)
                        .add(answer.getFirst()));
        byte[] all = git.feed(lines(wanted), "cat-file", "--batch=%(objectsize)")
                .orThrow()
                .bytes();
        int at = 0;
        for (String id : wanted) {
            int size = 0;
            for (; all[at] != '\n'; at++) {
                size = size * 10 + all[at] - '0';
            }
            contents.put(id, Arrays.copyOfRange(all, at + 1, at + 1 + size));
            at += size + 2;
        }
    }

    private static byte[] lines(List<String> ids) {
        return ids.stream().map(id -> id + "\n").collect(joining()).getBytes(UTF_8);
    }
}
