package dev.precedent.workspace;

import static java.util.Objects.requireNonNull;

import dev.precedent.engine.port.Worktree;
import dev.precedent.model.Cancelled;
import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.FileLockInterruptionException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Applies diffs to the developer's files, wholly or not at all.
///
/// Every file's new content is worked out in a scratch folder first, by a three-way merge. An [ApplyNote] is then kept
/// until the last file is in place, and after that the run's id, until the database has been told.
final class Applier {
    private static final Logger LOG = LoggerFactory.getLogger(Applier.class);

    /// File locks exclude other processes only.
    private static final ReentrantLock IN_THIS_PROCESS = new ReentrantLock();

    private final Path root;
    private final Originals originals;
    private final Path folder;
    private final ApplyNote pending;
    private final Path unreported;
    private final Path scratch;
    private final FileSwap.Rename rename;

    Applier(Repository repository, Originals originals, Path home) {
        this(repository, originals, home, FileSwap.ATOMICALLY);
    }

    Applier(Repository repository, Originals originals, Path home, FileSwap.Rename rename) {
        this.root = repository.root();
        this.originals = originals;
        this.rename = rename;
        this.folder = home.resolve("apply").resolve(repository.key());
        this.pending = new ApplyNote(folder.resolve("pending"));
        this.unreported = folder.resolve("unreported");
        this.scratch = folder.resolve("scratch");
    }

    void apply(RunId run, String diff) {
        exclusively(() -> {
            finishPending();
            if (!Files.exists(receipt(run))) {
                applyNow(run, diff);
            }
        });
    }

    /// A failure keeps the note for another try, and does not keep the project from opening.
    void finishInterrupted() {
        try {
            if (Files.exists(pending.seal())) {
                exclusively(this::finishPending);
            }
        } catch (PrecedentException e) {
            LOG.warn("Cannot finish an interrupted Apply in {} yet: {}", root, e.getMessage());
        }
    }

    void report(Consumer<RunId> listener) {
        finishInterrupted();
        for (Path receipt : Folders.children(unreported)) {
            try {
                listener.accept(new RunId(Files.readString(receipt)));
                Files.delete(receipt);
            } catch (NoSuchFileException _) {
                // Another process has just reported it.
            } catch (IOException e) {
                throw Folders.failure("read " + receipt, e);
            }
        }
    }

    private void finishPending() throws IOException {
        if (Files.exists(pending.seal())) {
            if (new KilledApply(root, pending, scratch).finishOrTakeBack()) {
                markDone();
            } else {
                LOG.warn("An interrupted Apply in {} conflicts with later edits, and was taken back", root);
            }
        }
        pending.discard();
        Folders.delete(scratch);
    }

    private void applyNow(RunId run, String diff) throws IOException {
        var note = new ApplyNote(scratch.resolve("note"));
        List<FilePatch> patches = FilePatch.split(diff);
        var conflicts = new ArrayList<String>();
        Files.createDirectories(note.folder());
        Files.writeString(note.seal(), run.value());
        for (FilePatch patch : patches) {
            if (!hasPlaceFor(patch) || !mergeInto(note, patch)) {
                conflicts.add(patch.path());
            }
        }
        if (!conflicts.isEmpty()) {
            throw FilePatch.conflictIn(conflicts);
        }
        Files.move(note.folder(), pending.folder(), StandardCopyOption.ATOMIC_MOVE);
        try {
            new FileSwap(root, rename)
                    .replace(patches.stream()
                            .map(FilePatch::path)
                            .map(pending::replacement)
                            .toList());
        } catch (FileSwap.HalfDone e) {
            // The note stays: it has the only copies of the files as they were.
            throw PrecedentException.unavailable(
                    "The change is only partly applied. Check the permissions and the free disk space, then apply it again: Precedent finishes it or takes it back.",
                    e);
        } catch (IOException | PrecedentException e) {
            pending.discard();
            throw e;
        }
        markDone();
        pending.discard();
    }

    private void markDone() throws IOException {
        Files.createDirectories(unreported);
        Files.move(
                pending.seal(), receipt(new RunId(Files.readString(pending.seal()))), StandardCopyOption.ATOMIC_MOVE);
    }

    /// An id may come from a shared database, so it names no file as it is.
    private Path receipt(RunId run) {
        return unreported.resolve(Id.derivedValue(run.value()));
    }

    /// Notes the developer's file, and that very content with the patch merged in. Returns false if the two conflict.
    private boolean mergeInto(ApplyNote note, FilePatch patch) throws IOException {
        note.keepBefore(patch.path(), root.resolve(patch.path()));
        Path current = note.before(patch.path());
        Path workshop = Files.createTempDirectory(scratch, null);
        Path original = patch.originalBlob().flatMap(originals::find).orElse(current);
        Path result = workshop.resolve(patch.path());
        if (!patch.creates()) {
            Files.createDirectories(requireNonNull(result.getParent()));
            Files.copy(original, result);
        }
        Git git = Git.withoutRepository(workshop);
        if (!git.feed(patch.bytes(), "apply", "--whitespace=nowarn").succeeded()
                || !Files.isRegularFile(result, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        boolean clean = patch.creates()
                ? !Files.exists(current) || Files.mismatch(current, result) < 0
                : git.merge(result, original, current);
        note.keepAfter(patch.path(), result);
        return clean;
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
            try {
                work.run();
            } finally {
                Folders.delete(scratch);
            }
        } catch (FileLockInterruptionException _) {
            throw new Cancelled();
        } catch (IOException e) {
            throw Folders.failure("apply the change", e);
        } finally {
            IN_THIS_PROCESS.unlock();
        }
    }
}
