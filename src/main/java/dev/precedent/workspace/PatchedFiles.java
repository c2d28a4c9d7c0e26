package dev.precedent.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.engine.port.Worktree;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.diff.Patch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/// The developer's files as some patches would leave them, worked out on copies by three-way merges.
///
/// Each version of a file is a path in the scratch folder. Where there is no such file, there is no copy either.
final class PatchedFiles {
    private final Path root;
    private final Originals originals;
    private final Masking masking;
    private final ScratchPatcher workshop;
    private final Map<String, Path> before = new HashMap<>();
    private final Map<String, String> movedFrom = new HashMap<>();
    private final SortedMap<String, Path> after = new TreeMap<>();

    PatchedFiles(Path root, Originals originals, Masking masking, Path scratch) {
        this.masking = masking;
        this.root = root;
        this.originals = originals;
        this.workshop = new ScratchPatcher(scratch);
    }

    /// Returns the paths that conflict. If there are any, the draft is of no further use.
    SortedSet<String> take(List<Patch> patches) throws IOException {
        var conflicts = new TreeSet<String>();
        for (Patch patch : patches) {
            for (FilePatch file : FilePatch.split(patch.diff())) {
                if (!isInside(file.change()) || !take(file, patch.backwards())) {
                    conflicts.addAll(file.change().paths());
                }
            }
            if (!conflicts.isEmpty()) {
                break;
            }
        }
        conflicts.addAll(Places.taken(root, replacements()));
        return conflicts;
    }

    List<FileSwap.Replacement> replacements() {
        return after.entrySet().stream()
                .map(file -> new FileSwap.Replacement(
                        file.getKey(), before.getOrDefault(file.getKey(), workshop.nothing()), file.getValue()))
                .toList();
    }

    /// A file that was moved is compared with what it was under its old name.
    List<ChangedFile> changes() throws IOException {
        var changes = new ArrayList<ChangedFile>();
        for (Map.Entry<String, Path> file : after.entrySet()) {
            String path = file.getKey();
            String oldPath = movedFrom.getOrDefault(path, path);
            Path old = before.getOrDefault(oldPath, workshop.nothing());
            Path now = file.getValue();
            FileDiff.Kind kind = !Files.exists(now)
                    ? FileDiff.Kind.DELETED
                    : !Files.exists(old)
                            ? FileDiff.Kind.CREATED
                            : oldPath.equals(path) ? FileDiff.Kind.EDITED : FileDiff.Kind.MOVED;
            if (kind == FileDiff.Kind.MOVED
                    || (!FileSwap.same(old, now)
                            && !(kind == FileDiff.Kind.DELETED && movedFrom.containsValue(path)))) {
                changes.add(new ChangedFile(kind, oldPath, path, () -> JudgedText.of(old), () -> JudgedText.of(now)));
            }
        }
        return changes;
    }

    private boolean take(FilePatch patch, boolean backwards) throws IOException {
        FileDiff change = patch.change();
        String target = backwards ? change.oldPath() : change.path();
        String source = patch.source(backwards);
        if (!Files.exists(current(source))) {
            // The developer may have made this very move.
            source = target;
        } else if (change.moved() && Files.exists(current(target))) {
            return false;
        }
        Path current = current(source);
        Path result = workshop.copy(current);
        if (patch.isBareMove() ? !Files.exists(current) : !rewrite(patch, backwards, result)) {
            return false;
        }
        patch.executable(backwards).ifPresent(runs -> result.toFile().setExecutable(runs, false));
        after.put(source, workshop.nothing());
        after.put(target, result);
        if (!source.equals(target)) {
            movedFrom.put(target, movedFrom.getOrDefault(source, source));
        }
        return true;
    }

    /// Makes the patch's change to a copy of the developer's file. Returns false if the two conflict.
    private boolean rewrite(FilePatch masked, boolean backwards, Path file) throws IOException {
        boolean existed = Files.isRegularFile(file);
        byte[] now = existed ? Files.readAllBytes(file) : new byte[0];
        FilePatch patch = masking.reveal(masked, backwards, () -> new String(now, UTF_8));
        Path original = patch.originalBlob().flatMap(originals::find).orElse(workshop.nothing());
        if (patch.change().created() || Files.exists(original)) {
            Path changed = workshop.copy(original);
            return workshop.patch(changed, patch, false)
                    && (backwards ? workshop.merge(file, changed, original) : workshop.merge(file, original, changed));
        }
        // The diff was made in another home, so it must fit the file as it is.
        if (!workshop.patch(file, patch, backwards)) {
            return false;
        }
        if (patch.hidesContent() && existed) {
            // Git has just compared it with the id. Undo will find it nowhere else.
            patch.originalBlob().ifPresent(blob -> originals.keep(blob, () -> now));
        }
        return true;
    }

    private Path current(String path) throws IOException {
        Path known = after.get(path);
        if (known != null) {
            return known;
        }
        Path copy = workshop.copy(root.resolve(path));
        before.put(path, copy);
        after.put(path, copy);
        return copy;
    }

    private boolean isInside(FileDiff change) {
        try {
            return change.paths().stream()
                    .allMatch(path -> SafePaths.inside(root, path).equals(path));
        } catch (Worktree.Refused _) {
            return false;
        }
    }
}
