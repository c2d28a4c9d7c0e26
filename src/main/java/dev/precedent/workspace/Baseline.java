package dev.precedent.workspace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.model.diff.Diff;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/// A moment to make diffs against, and where each file has moved since.
///
/// Moves are remembered, not guessed from likeness: git would miss a short file whose imports changed, and would pair
/// two files that merely look alike.
final class Baseline {
    private final Git git;
    private final String tree;
    private final Listing listing;

    /// Each moved file's path at that moment, by its path now.
    private final Map<String, String> origins = new HashMap<>();

    Baseline(Git git, String tree, Listing listing) {
        this.git = git;
        this.tree = tree;
        this.listing = listing;
    }

    String tree() {
        return tree;
    }

    Listing listing() {
        return listing;
    }

    String originOf(String path) {
        return origins.getOrDefault(path, path);
    }

    Optional<String> destinationOf(String path) {
        return origins.keySet().stream()
                .filter(now -> originOf(now).equals(path))
                .findAny();
    }

    void moved(String from, String to) {
        String origin = originOf(from);
        boolean newInItsPlace = origin.equals(from) && destinationOf(from).isPresent();
        origins.remove(from);
        if (!newInItsPlace && !origin.equals(to)) {
            origins.put(to, origin);
        }
    }

    void forget(String path) {
        origins.remove(path);
    }

    /// The diff to the index, which `now` lists, as plain `git apply` takes it.
    String diffTo(Listing now) {
        Map<String, String> moves = now.movesSince(listing, origins);
        Set<String> left = Set.copyOf(moves.values());
        byte[] patches = git.attempt("diff-index", "--cached", "--patch", "--full-index", "--no-renames", tree)
                .orThrow()
                .bytes();
        var diff = new StringBuilder();
        // This charset has a character for each byte, so a part can be cut out before it is known to be text.
        for (String part : FilePatch.START.split(new String(patches, ISO_8859_1), -1)) {
            String header = new String(part.substring(0, headerEnd(part)).getBytes(ISO_8859_1), UTF_8);
            for (String path : Diff.parse(header).paths()) {
                String origin = moves.get(path);
                if (origin != null) {
                    diff.append(move(origin, path, now.get(path).orElseThrow()));
                } else if (!left.contains(path)) {
                    diff.append(asText(part, now.has(path)).orElseGet(() -> header + unseen(path, now)));
                }
            }
        }
        return diff.toString();
    }

    private static int headerEnd(String part) {
        int names = part.indexOf("\n--- ");
        return names < 0 ? part.length() : names + 1;
    }

    /// Nothing if it is not text, or is the whole of a file too large to show.
    private static Optional<String> asText(String part, boolean exists) {
        if (part.indexOf('\0') >= 0 || (!exists && part.length() > ExactText.MOST_BYTES)) {
            return Optional.empty();
        }
        try {
            return Optional.of(UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(part.getBytes(ISO_8859_1)))
                    .toString());
        } catch (CharacterCodingException _) {
            return Optional.empty();
        }
    }

    /// Git deletes such a file by the full id in the header alone.
    private String unseen(String path, Listing now) {
        return "Binary files %s and %s differ\n"
                .formatted(listing.has(path) ? "a/" + path : "/dev/null", now.has(path) ? "b/" + path : "/dev/null");
    }

    private String move(String from, String to, Entry entry) {
        Entry old = listing.get(from).orElseThrow();
        var patch = new StringBuilder("diff --git a/%s b/%s\n".formatted(from, to));
        if (!old.mode().equals(entry.mode())) {
            patch.append("old mode %s\nnew mode %s\n".formatted(old.mode(), entry.mode()));
        }
        String names = "rename from %s\nrename to %s\n".formatted(from, to);
        if (old.blob().equals(entry.blob())) {
            return patch + "similarity index 100%\n" + names;
        }
        String edit = git.attempt("diff", "--text", old.blob(), entry.blob())
                .orThrow()
                .text();
        return patch
                + names
                + "index %s..%s\n--- a/%s\n+++ b/%s".formatted(old.blob(), entry.blob(), ended(from), ended(to))
                + edit.substring(edit.indexOf("\n@@ -"));
    }

    /// Git ends a name that holds a space with a tab.
    private static String ended(String path) {
        return path.contains(" ") ? path + "\t" : path;
    }
}
