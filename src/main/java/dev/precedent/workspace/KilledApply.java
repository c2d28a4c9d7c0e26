package dev.precedent.workspace;

import dev.precedent.engine.port.Worktree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/// An Apply whose process died. The developer may have edited its files since, and those edits are never lost.
record KilledApply(Path root, ApplyNote note, Path scratch) {
    /// Puts the remaining files in place and returns true. If an edit is in the way of one, it takes back the others.
    boolean finishOrTakeBack() throws IOException {
        List<String> paths = note.paths();
        var results = new LinkedHashMap<Path, Path>();
        for (String path : paths) {
            carry(path, note.before(path), note.after(path))
                    .ifPresent(result -> results.put(root.resolve(path), result));
        }
        if (results.size() == paths.size()) {
            FileSwap.replace(results);
            return true;
        }
        for (String path : paths) {
            takeBack(path);
        }
        return false;
    }

    private void takeBack(String path) throws IOException {
        Path current = root.resolve(path);
        Optional<Path> earlier = carry(path, note.after(path), note.before(path));
        if (isInside(path)) {
            Files.deleteIfExists(FileSwap.staged(current));
        }
        if (earlier.filter(Files::exists).isPresent()) {
            FileSwap.replace(Map.of(current, earlier.get()));
        } else if (earlier.isPresent()) {
            Files.deleteIfExists(current);
        }
    }

    /// The file as it is now, changed as `from` is to `to`, unless that conflicts. Any of them may be a missing file.
    private Optional<Path> carry(String path, Path from, Path to) throws IOException {
        Path current = root.resolve(path);
        if (!isInside(path)) {
            return Optional.empty();
        }
        if (same(current, from) || same(current, to)) {
            return Optional.of(to);
        }
        if (!Stream.of(current, from, to).allMatch(Files::isRegularFile)) {
            return Optional.empty();
        }
        Path workshop = Files.createTempDirectory(Files.createDirectories(scratch), null);
        Path result = Files.copy(to, workshop.resolve("merged"));
        return Optional.of(result).filter(_ -> Git.withoutRepository(workshop).merge(result, from, current));
    }

    private boolean isInside(String path) {
        try {
            SafePaths.inside(root, path);
            return true;
        } catch (Worktree.Refused _) {
            return false;
        }
    }

    private static boolean same(Path one, Path other) throws IOException {
        if (Files.isRegularFile(one) && Files.isRegularFile(other)) {
            return Files.mismatch(one, other) < 0;
        }
        return Files.notExists(one) && Files.notExists(other);
    }
}
