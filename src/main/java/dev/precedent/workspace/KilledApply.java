package dev.precedent.workspace;

import dev.precedent.engine.port.Worktree;
import dev.precedent.workspace.FileSwap.Replacement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/// An Apply or an Undo that was left half done. The developer may have edited its files since, and those edits are
/// never lost.
record KilledApply(Path root, ApplyNote note, ScratchPatcher workshop) {
    /// Puts the remaining files in place and returns true. If an edit is in the way of one, it takes back the others.
    boolean finishOrTakeBack() throws IOException {
        List<Replacement> changes = note.replacements();
        var results = new ArrayList<Replacement>();
        for (Replacement change : changes) {
            clearStaged(change.path());
            carry(change).ifPresent(results::add);
        }
        if (results.size() == changes.size() && Places.taken(root, results).isEmpty()) {
            replace(results);
            return true;
        }
        for (Replacement change : FileSwap.deletionsFirst(
                changes.stream().map(Replacement::reversed).toList())) {
            List<Replacement> back = carry(change).stream().toList();
            if (Places.taken(root, back).isEmpty()) {
                replace(back);
            }
        }
        return false;
    }

    private void clearStaged(String path) throws IOException {
        Path staged = FileSwap.staged(root.resolve(path));
        if (isInside(path) && Places.isFile(staged)) {
            Files.delete(staged);
            ScratchFolders.removeEmptyAbove(root, path);
        }
    }

    /// The same change to the file as it is now, unless that conflicts.
    private Optional<Replacement> carry(Replacement change) throws IOException {
        String path = change.path();
        if (!isInside(path)) {
            return Optional.empty();
        }
        Path seen = workshop.copy(root.resolve(path));
        if (FileSwap.same(seen, change.before())) {
            return Optional.of(change);
        }
        Path result = workshop.copy(seen);
        return workshop.merge(result, change.before(), change.after())
                ? Optional.of(new Replacement(path, seen, result))
                : Optional.empty();
    }

    private void replace(List<Replacement> files) throws IOException {
        new FileSwap(root, FileSwap.ATOMICALLY).replace(files);
    }

    private boolean isInside(String path) {
        try {
            SafePaths.inside(root, path);
            return true;
        } catch (Worktree.Refused _) {
            return false;
        }
    }
}
