package dev.precedent.workspace;

import dev.precedent.engine.port.Worktree;
import dev.precedent.workspace.FileSwap.Replacement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// An Apply that was left half done. The developer may have edited its files since, and those edits are never lost.
record KilledApply(Path root, ApplyNote note, Path scratch) {
    /// Puts the remaining files in place and returns true. If an edit is in the way of one, it takes back the others.
    boolean finishOrTakeBack() throws IOException {
        List<String> paths = note.paths();
        var results = new ArrayList<Replacement>();
        for (String path : paths) {
            carry(note.replacement(path)).ifPresent(results::add);
        }
        if (results.size() == paths.size()) {
            replace(results);
            return true;
        }
        for (String path : paths) {
            takeBack(path);
        }
        return false;
    }

    private void takeBack(String path) throws IOException {
        if (isInside(path)) {
            Files.deleteIfExists(FileSwap.staged(root.resolve(path)));
        }
        replace(carry(note.replacement(path).reversed()).stream().toList());
    }

    /// The same change to the file as it is now, unless that conflicts.
    private Optional<Replacement> carry(Replacement change) throws IOException {
        String path = change.path();
        Path current = root.resolve(path);
        if (!isInside(path)) {
            return Optional.empty();
        }
        for (Path known : List.of(change.before(), change.after())) {
            if (FileSwap.same(current, known)) {
                return Optional.of(new Replacement(path, known, change.after()));
            }
        }
        if (!Stream.of(current, change.before(), change.after()).allMatch(Files::isRegularFile)) {
            return Optional.empty();
        }
        Path workshop = Files.createTempDirectory(Files.createDirectories(scratch), null);
        Path seen = Files.copy(current, workshop.resolve("seen"));
        Path result = Files.copy(change.after(), workshop.resolve("merged"));
        return Git.withoutRepository(workshop).merge(result, change.before(), seen)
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
