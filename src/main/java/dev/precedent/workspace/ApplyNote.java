package dev.precedent.workspace;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/// What an Apply is about to do: each file as it is, and as it will be. It is enough to finish an Apply that was
/// killed, or to take it back, whichever of the files were in place by then.
record ApplyNote(Path folder) {
    /// Holds the run's id. The note counts only while this file is in it.
    Path seal() {
        return folder.resolve("run");
    }

    /// Missing if the Apply creates the file.
    Path before(String path) {
        return folder.resolve("before").resolve(path);
    }

    private Path after(String path) {
        return folder.resolve("after").resolve(path);
    }

    FileSwap.Replacement replacement(String path) {
        return new FileSwap.Replacement(path, before(path), after(path));
    }

    void keepBefore(String path, Path current) throws IOException {
        if (Files.exists(current)) {
            keep(current, before(path));
        }
    }

    void keepAfter(String path, Path result) throws IOException {
        keep(result, after(path));
    }

    List<String> paths() throws IOException {
        Path results = Files.createDirectories(after(""));
        try (Stream<Path> files = Files.walk(results)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> results.relativize(file).toString().replace(File.separatorChar, '/'))
                    .sorted()
                    .toList();
        }
    }

    void discard() throws IOException {
        Files.deleteIfExists(seal());
        Folders.delete(folder);
    }

    private static void keep(Path file, Path copy) throws IOException {
        Files.createDirectories(requireNonNull(copy.getParent()));
        Files.write(copy, Files.readAllBytes(file));
    }
}
