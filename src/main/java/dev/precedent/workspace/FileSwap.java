package dev.precedent.workspace;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.util.Objects.requireNonNull;

import dev.precedent.model.PrecedentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;

/// Replaces and deletes several files together. All are written beside their targets before any is renamed into place,
/// so a full
/// disk or a read-only folder stops it while nothing has changed.
///
/// An editor may save at any moment, so each file is looked at once more just before it is replaced.
final class FileSwap {
    static final Rename ATOMICALLY = (staged, target) -> Files.move(staged, target, ATOMIC_MOVE);

    /// The step that puts one file in place.
    interface Rename {
        void move(Path staged, Path target) throws IOException;
    }

    /// A change to one file, given as copies of how it must still be and how it is to be. Where a copy is missing, so
    /// is the file.
    record Replacement(String path, Path before, Path after) {
        Replacement reversed() {
            return new Replacement(path, after, before);
        }

        boolean deletes() {
            return !Places.isFile(after);
        }

        boolean changesMode() {
            return Places.isFile(before) && !deletes() && Files.isExecutable(before) != Files.isExecutable(after);
        }
    }

    /// The swap failed, and some files could not be put back as they were.
    static final class HalfDone extends IOException {
        private static final long serialVersionUID = 1L;

        private HalfDone(Exception cause) {
            super(cause);
        }
    }

    private final Path root;
    private final Rename rename;
    private final Deque<Path> stagedFiles = new ArrayDeque<>();
    private final Deque<Path> newFolders = new ArrayDeque<>();
    private final Deque<Replacement> done = new ArrayDeque<>();

    FileSwap(Path root, Rename rename) {
        this.root = root;
        this.rename = rename;
    }

    /// After any failure but [HalfDone], the files are as they were.
    ///
    /// @throws PrecedentException as a conflict, if a file is no longer as it must be
    void replace(List<Replacement> files) throws IOException {
        try {
            var waiting = new HashSet<Replacement>();
            for (Replacement file : files) {
                // A folder cannot be made while a file that is to go still has its name.
                if (Places.inTheWay(root, file.path()).isEmpty()) {
                    stage(file);
                } else {
                    waiting.add(file);
                }
            }
            for (Replacement file : deletionsFirst(files)) {
                if (waiting.contains(file)) {
                    stage(file);
                }
                commit(file);
                done.push(file);
            }
        } catch (IOException | PrecedentException e) {
            undo(e);
            throw e;
        }
    }

    /// A file may need the place that another leaves.
    static List<Replacement> deletionsFirst(List<Replacement> files) {
        return files.stream()
                .sorted(Comparator.comparing(file -> !file.deletes()))
                .toList();
    }

    /// Always the same name, so that finishing a killed Apply also clears what it left.
    static Path staged(Path target) {
        return target.resolveSibling("." + target.getFileName() + ".precedent");
    }

    /// Whether they hold the same bytes, or neither is a file.
    static boolean same(Path one, Path other) throws IOException {
        return Places.isFile(one) ? Places.isFile(other) && Files.mismatch(one, other) < 0 : !Places.isFile(other);
    }

    private void stage(Replacement file) throws IOException {
        if (file.deletes()) {
            return;
        }
        Path target = root.resolve(file.path());
        makeFolder(requireNonNull(target.getParent()));
        Path staged = staged(target);
        Files.deleteIfExists(staged);
        stagedFiles.push(staged);
        boolean replaces = Places.isFile(target);
        if (replaces) {
            Files.copy(target, staged, COPY_ATTRIBUTES);
        }
        Files.write(
                staged,
                Files.readAllBytes(file.after()),
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.DSYNC);
        if (!replaces || file.changesMode()) {
            Places.copyPermissions(file.after(), staged);
        }
    }

    private void commit(Replacement file) throws IOException {
        Path target = root.resolve(file.path());
        if (!same(target, file.before())) {
            throw FilePatch.conflictIn(List.of(file.path()));
        }
        if (file.deletes()) {
            if (Places.isFile(target)) {
                Files.delete(target);
            }
            ScratchFolders.removeEmptyAbove(root, file.path());
            return;
        }
        if (!Places.isFile(target) && Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
            if (!Files.isDirectory(target, LinkOption.NOFOLLOW_LINKS)
                    || !Places.inTheWay(root, file.path()).isEmpty()) {
                throw FilePatch.conflictIn(List.of(file.path()));
            }
            ScratchFolders.delete(target);
        }
        rename.move(staged(target), target);
    }

    private void makeFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            makeFolder(requireNonNull(folder.getParent()));
            newFolders.push(Files.createDirectory(folder));
        }
    }

    private void undo(Exception reason) throws HalfDone {
        try {
            for (Path staged : stagedFiles) {
                Files.deleteIfExists(staged);
            }
            for (Replacement file : done) {
                stage(file.reversed());
                commit(file.reversed());
            }
            for (Path folder : newFolders) {
                if (Files.isDirectory(folder) && ScratchFolders.children(folder).isEmpty()) {
                    Files.delete(folder);
                }
            }
        } catch (IOException | PrecedentException e) {
            e.addSuppressed(reason);
            throw new HalfDone(e);
        }
    }
}
