package dev.precedent.services.ollama;

import dev.precedent.model.Progress;
import dev.precedent.services.install.InstallLock;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// The folder in the cache where the private servers of all homes keep their models.
public record ModelStore(Path folder) {
    private static final Logger LOG = LoggerFactory.getLogger(ModelStore.class);
    private static final Pattern BLOB = Pattern.compile("sha256[-:]([0-9a-f]{64})");

    /// Does `work` while no other process adds a model, and then deletes what it left that no model uses: an import
    /// leaves the source weights and an unquantized copy. A download that is under way keeps its parts.
    public <T> T adding(Progress progress, Supplier<T> work) {
        return InstallLock.holding(
                folder.resolve("adding.lock"), () -> progress.say("Waiting for another process to add a model"), () -> {
                    try {
                        return work.get();
                    } finally {
                        sweep();
                    }
                });
    }

    private void sweep() {
        try {
            deleteUnusedBlobs();
        } catch (IOException | UncheckedIOException e) {
            LOG.warn("Could not clear unused files from {}", folder, e);
        }
    }

    private void deleteUnusedBlobs() throws IOException {
        var used = new HashSet<String>();
        for (Path manifest : files("manifests")) {
            BLOB.matcher(Files.readString(manifest)).results().forEach(digest -> used.add(digest.group(1)));
        }
        for (Path blob : files("blobs")) {
            Matcher name = BLOB.matcher(blob.getFileName().toString());
            if (name.matches() && !used.contains(name.group(1))) {
                Files.delete(blob);
            }
        }
    }

    private List<Path> files(String subfolder) throws IOException {
        if (!Files.isDirectory(folder.resolve(subfolder))) {
            return List.of();
        }
        try (Stream<Path> tree = Files.walk(folder.resolve(subfolder), FileVisitOption.FOLLOW_LINKS)) {
            return tree.filter(Files::isRegularFile).toList();
        }
    }
}
