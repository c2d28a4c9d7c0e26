package dev.precedent.workspace;

import static java.util.Objects.requireNonNull;

import dev.precedent.engine.port.Worktree;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.FileLockInterruptionException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Applies diffs to the developer's files, wholly or not at all.
///
/// Every file's new content is worked out in a scratch folder first, by a three-way merge. The diff is then noted as
/// pending until the last file is in place. Merging it again is harmless, which is how an Apply that was killed half
/// way gets finished.
final class Applier {
    private static final Logger LOG = LoggerFactory.getLogger(Applier.class);

    /// File locks exclude other processes only.
    private static final ReentrantLock IN_THIS_PROCESS = new ReentrantLock();

    private final Path root;
    private final Originals originals;
    private final Path folder;
    private final Path pending;
    private final Path scratch;

    Applier(Repository repository, Originals originals, Path home) {
        this.root = repository.root();
        this.originals = originals;
        this.folder = home.resolve("apply").resolve(repository.key());
        this.pending = folder.resolve("pending.diff");
        this.scratch = folder.resolve("scratch");
    }

    void apply(String diff) {
        exclusively(() -> {
            finishPending();
            applyNow(diff);
        });
    }

    void finishInterrupted() {
        if (Files.exists(pending)) {
            exclusively(this::finishPending);
        }
    }

    private void finishPending() throws IOException {
        if (Files.exists(pending)) {
            try {
                applyNow(Files.readString(pending));
            } catch (PrecedentException e) {
                LOG.warn("Cannot finish an interrupted Apply in {}", root, e);
                Files.deleteIfExists(pending);
            }
        }
    }

    private void applyNow(String diff) throws IOException {
        var results = new LinkedHashMap<Path, Path>();
        var conflicts = new ArrayList<String>();
        Folders.delete(scratch);
        try {
            for (FilePatch patch : FilePatch.split(diff)) {
                Path workshop = Files.createTempDirectory(Files.createDirectories(scratch), null);
                merged(patch, workshop)
                        .ifPresentOrElse(
                                result -> results.put(root.resolve(patch.path()), result),
                                () -> conflicts.add(patch.path()));
            }
            if (!conflicts.isEmpty()) {
                throw FilePatch.conflictIn(conflicts);
            }
            Files.move(Files.writeString(scratch.resolve("diff"), diff), pending, StandardCopyOption.ATOMIC_MOVE);
            try {
                FileSwap.replace(results);
            } finally {
                Files.delete(pending);
            }
        } finally {
            Folders.delete(scratch);
        }
    }

    /// A file in `workshop` that holds the developer's file with the patch merged in, unless the two conflict.
    private Optional<Path> merged(FilePatch patch, Path workshop) throws IOException {
        if (!hasPlaceFor(patch)) {
            return Optional.empty();
        }
        Path current = root.resolve(patch.path());
        Path original = patch.originalBlob().flatMap(originals::find).orElse(current);
        Path result = workshop.resolve(patch.path());
        if (!patch.creates()) {
            Files.createDirectories(requireNonNull(result.getParent()));
            Files.copy(original, result);
        }
        // With no repository, git leaves attributes aside and patches the bytes as they are.
        Git git = Git.isolated(workshop).with("GIT_DIR", scratch.resolve("no-repository"));
        if (!git.feed(patch.bytes(), "apply", "--whitespace=nowarn").succeeded()
                || !Files.isRegularFile(result, LinkOption.NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        boolean clean = patch.creates()
                ? !Files.exists(current) || Files.mismatch(current, result) < 0
                : git.attempt("merge-file", result.toString(), original.toString(), current.toString())
                        .succeeded();
        return clean ? Optional.of(result) : Optional.empty();
    }

    private boolean hasPlaceFor(FilePatch patch) {
        try {
            Path file = root.resolve(SafePaths.inside(root, patch.path()));
            Path existing = file;
            while (!Files.exists(existing)) {
                existing = requireNonNull(existing.getParent());
            }
            return existing.equals(file) ? Files.isRegularFile(file) : patch.creates() && Files.isDirectory(existing);
        } catch (Worktree.Refused _) {
            return false;
        }
    }

    private interface Work {
        void run() throws IOException;
    }

    private void exclusively(Work work) {
        IN_THIS_PROCESS.lock();
        try (var channel = FileChannel.open(
                        Files.createDirectories(folder).resolve("lock"),
                        StandardOpenOption.CREATE,
                        StandardOpenOption.WRITE);
                FileLock _ = channel.lock()) {
            work.run();
        } catch (FileLockInterruptionException _) {
            throw new Cancelled();
        } catch (IOException e) {
            throw Folders.failure("apply the change", e);
        } finally {
            IN_THIS_PROCESS.unlock();
        }
    }
}
