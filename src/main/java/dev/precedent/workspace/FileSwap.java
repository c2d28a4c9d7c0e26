package dev.precedent.workspace;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;

/// Replaces several files together. All are written beside their targets before any is renamed into place, so a full
/// disk or a read-only folder stops it while nothing has changed.
final class FileSwap {
    private final Deque<Path> made = new ArrayDeque<>();
    private final Map<Path, byte[]> replaced = new LinkedHashMap<>();

    private FileSwap() {}

    /// @param sources for each target, a file that holds its new content
    static void replace(Map<Path, Path> sources) throws IOException {
        var swap = new FileSwap();
        try {
            for (var file : sources.entrySet()) {
                swap.stage(file.getKey(), Files.readAllBytes(file.getValue()));
            }
            for (Path target : sources.keySet()) {
                swap.commit(target);
            }
        } catch (IOException e) {
            swap.undo();
            throw e;
        }
    }

    private void stage(Path target, byte[] content) throws IOException {
        makeFolder(requireNonNull(target.getParent()));
        Path staged = staged(target);
        Files.deleteIfExists(staged);
        made.push(staged);
        if (Files.exists(target)) {
            Files.copy(target, staged, COPY_ATTRIBUTES);
        }
        Files.write(
                staged,
                content,
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.DSYNC);
    }

    private void commit(Path target) throws IOException {
        byte[] before = Files.exists(target) ? Files.readAllBytes(target) : null;
        Files.move(staged(target), target, ATOMIC_MOVE);
        if (before == null) {
            made.push(target);
        } else {
            replaced.put(target, before);
        }
    }

    private void makeFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            makeFolder(requireNonNull(folder.getParent()));
            made.push(Files.createDirectory(folder));
        }
    }

    private void undo() throws IOException {
        for (var file : replaced.entrySet()) {
            Files.write(file.getKey(), file.getValue());
        }
        for (Path path : made) {
            Files.deleteIfExists(path);
        }
    }

    /// Always the same name, so that finishing a killed Apply also clears what it left.
    static Path staged(Path target) {
        return target.resolveSibling("." + target.getFileName() + ".precedent");
    }
}
