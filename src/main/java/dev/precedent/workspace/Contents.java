package dev.precedent.workspace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.engine.port.Worktree;
import dev.precedent.model.Memo;
import dev.precedent.model.project.Secrets;
import java.util.List;

/// The contents of a mirror's files, as far as agents may have them.
///
/// @param shown the latest texts by their paths and blobs, since looking for secrets takes longer than reading
/// @param found the latest searches, since each unpacks every file and a run repeats many
record Contents(Mirror mirror, Masking masking, Memo<String> shown, Memo<List<String>> found) {
    private static final int SEARCHES_KEPT = 64;
    private static final int CHARACTERS_KEPT = 8_000_000;
    /// A copy of a deleted file is kept for Undo, and each diff reads it.
    private static final int MOST_BYTES_UNSEEN = 16 << 20;

    Contents(Mirror mirror, Masking masking) {
        this(mirror, masking, new Memo<>(CHARACTERS_KEPT, (_, text) -> text.length()), new Memo<>(SEARCHES_KEPT));
    }

    /// As agents see it, with `\n` line ends and its secrets masked.
    ///
    /// @throws Worktree.Refused if agents may not see it
    String text(String path, Entry entry) {
        return shown.of(
                entry.blob() + path, _ -> masking.hide(path, exact(path, entry).plain()));
    }

    ExactText exact(String path, Entry entry) {
        return ExactText.of(path, bytes(path, entry, ExactText.MOST_BYTES));
    }

    boolean isText(String path, Entry entry) {
        try {
            text(path, entry);
            return true;
        } catch (Worktree.Refused _) {
            return false;
        }
    }

    /// The files of a git tree that hold a line's text, whether or not agents may see them.
    List<String> holding(String tree, String line) {
        return found.of(tree + line, _ -> {
            Git.Output output = mirror.changes().feed((line + "\n").getBytes(UTF_8), "grep", "-lFz", "-f", "-", tree);
            if (output.status() > 1) {
                output.orThrow();
            }
            return output.entries().stream()
                    .map(path -> path.substring(tree.length() + 1))
                    .toList();
        });
    }

    /// A file need not be text to be deleted or moved, but it may hold no private key.
    void requireMovable(String path, Entry entry) {
        ExactText.requireNoPrivateKey(path, new String(bytes(path, entry, MOST_BYTES_UNSEEN), ISO_8859_1));
    }

    /// Returns the id of its blob.
    String store(ExactText text) {
        return mirror.changes()
                .feed(text.exact().getBytes(UTF_8), "hash-object", "-w", "--stdin")
                .orThrow()
                .line();
    }

    byte[] blob(String id) {
        return mirror.changes().attempt("cat-file", "blob", id).orThrow().bytes();
    }

    /// @throws Worktree.Refused for a path that agents may not touch, whatever is there
    String allowed(String path) {
        String allowed = SafePaths.inside(mirror.files(), path);
        if (Secrets.isLikelyAt(allowed)) {
            throw SafePaths.refused(path, "is likely to hold secrets");
        }
        return allowed;
    }

    private byte[] bytes(String path, Entry entry, int most) {
        return Blobs.inFile(mirror.files().resolve(path), entry.blob()).orElseGet(() -> {
            if (Long.parseLong(mirror.changes().run("cat-file", "-s", entry.blob())) > most) {
                throw SafePaths.refused(path, "is larger than %d MiB".formatted(most >> 20));
            }
            return blob(entry.blob());
        });
    }
}
