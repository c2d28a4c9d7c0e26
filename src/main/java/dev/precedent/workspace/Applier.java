package dev.precedent.workspace;

import dev.precedent.model.Cancelled;
import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.Patch;
import dev.precedent.model.run.Landing;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.FileLockInterruptionException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.SortedSet;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Applies diffs to the developer's files and undoes them, wholly or not at all.
///
/// Every file's new content is worked out in a scratch folder first, as a [PatchedFiles]. An [ApplyNote] is then kept
/// until
/// the last file is in place, and after that its seal, until the database has been told.
final class Applier {
    private static final Logger LOG = LoggerFactory.getLogger(Applier.class);

    /// File locks exclude other processes only.
    private static final ReentrantLock IN_THIS_PROCESS = new ReentrantLock();

    private final Repository repository;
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
        this.repository = repository;
        this.root = repository.root();
        this.originals = originals;
        this.rename = rename;
        this.folder = home.resolve("apply").resolve(repository.key());
        this.pending = new ApplyNote(folder.resolve("pending"));
        this.unreported = folder.resolve("unreported");
        this.scratch = folder.resolve("scratch");
    }

    void land(Landing landing, List<Patch> patches, Consumer<List<ChangedFile>> gate) {
        exclusively(() -> {
            finishPending();
            Path receipt = receipt(landing.run());
            if (!Files.exists(receipt) || ApplyNote.landingIn(receipt).applied() != landing.applied()) {
                landNow(landing, patches, gate);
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

    /// Under the lock, so that the news of an Apply cannot overtake that of its Undo.
    void report(Consumer<Landing> listener) {
        finishInterrupted();
        if (!ScratchFolders.children(unreported).isEmpty()) {
            exclusively(() -> {
                for (Path receipt : ScratchFolders.children(unreported)) {
                    listener.accept(ApplyNote.landingIn(receipt));
                    Files.delete(receipt);
                }
            });
        }
    }

    private void finishPending() throws IOException {
        if (Files.exists(pending.seal())) {
            if (new KilledApply(root, pending, new ScratchPatcher(scratch)).finishOrTakeBack()) {
                markDone();
            } else {
                LOG.warn("An interrupted Apply in {} conflicts with later edits, and was taken back", root);
            }
        }
        pending.discard();
        ScratchFolders.delete(scratch);
    }

    private void landNow(Landing landing, List<Patch> patches, Consumer<List<ChangedFile>> gate) throws IOException {
        var draft = new PatchedFiles(root, originals, new Masking(new SecretVault(repository)), scratch);
        SortedSet<String> conflicts = draft.take(patches);
        if (!conflicts.isEmpty()) {
            throw landing.applied()
                    ? FilePatch.conflictIn(conflicts)
                    : PrecedentException.conflict(
                            "Undoing the change conflicts with later edits to %s, so nothing was changed. Take those edits back first."
                                    .formatted(String.join(", ", conflicts)));
        }
        gate.accept(draft.changes());
        var note = new ApplyNote(scratch.resolve("note"));
        note.seal(landing);
        for (FileSwap.Replacement change : draft.replacements()) {
            if (!FileSwap.same(change.before(), change.after()) || change.changesMode()) {
                note.keep(change);
            }
        }
        Files.move(note.folder(), pending.folder(), StandardCopyOption.ATOMIC_MOVE);
        try {
            new FileSwap(root, rename).replace(pending.replacements());
        } catch (FileSwap.HalfDone e) {
            // The note stays: it has the only copies of the files as they were.
            throw PrecedentException.unavailable(
                    "The change is only partly %s. Check the permissions and the free disk space, then try again: Precedent finishes it or takes it back."
                            .formatted(landing.applied() ? "applied" : "undone"),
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
        Files.move(pending.seal(), receipt(ApplyNote.landingIn(pending.seal()).run()), StandardCopyOption.ATOMIC_MOVE);
    }

    /// An id may come from a shared database, so it names no file as it is.
    private Path receipt(RunId run) {
        return unreported.resolve(Id.derivedValue(run.value()));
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
                ScratchFolders.delete(scratch);
            }
        } catch (FileLockInterruptionException _) {
            throw new Cancelled();
        } catch (IOException e) {
            throw ScratchFolders.failure("apply the change", e);
        } finally {
            IN_THIS_PROCESS.unlock();
        }
    }
}
