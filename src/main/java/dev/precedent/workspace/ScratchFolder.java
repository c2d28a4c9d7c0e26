package dev.precedent.workspace;

import static java.util.Objects.requireNonNull;

import dev.precedent.model.Cancelled;
import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.eval.Sources;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/// A folder of throw-away repositories. Its name says which process made it, so that a later one can clear it away.
public record ScratchFolder(Path root) {
    private static final Instant FIRST_COMMIT = Instant.parse("2026-01-05T09:00:00Z");

    /// Nothing is written until it is used.
    public static ScratchFolder in(Path parent) {
        return new ScratchFolder(parent.resolve(ScratchFolders.ownedName("eval")));
    }

    /// Those that dead processes left behind.
    public static List<ScratchFolder> abandonedIn(Path parent) {
        return ScratchFolders.children(parent).stream()
                .filter(ScratchFolders::isAbandoned)
                .map(ScratchFolder::new)
                .toList();
    }

    public String name() {
        return String.valueOf(root.getFileName());
    }

    public ScratchFolder child() {
        return new ScratchFolder(root.resolve(Id.randomValue()));
    }

    /// Makes a repository here. The same sources always give the same commits.
    public Path createRepository(Sources.Written sources) {
        try {
            Path repository = Files.createDirectories(root.resolve("project")).toRealPath();
            Git git = Git.isolated(repository);
            git.init("sha1");
            if (sources.folder() != null) {
                copy(sources.folder(), repository);
            }
            Instant at = FIRST_COMMIT;
            for (Sources.Step step : sources.commits()) {
                for (Map.Entry<String, String> file : step.files().entrySet()) {
                    Files.writeString(place(repository, file.getKey()), file.getValue());
                }
                git.run("add", "--all");
                git.commit("Precedent eval", "eval", at, step.message());
                at = at.plus(Duration.ofDays(1));
            }
            return repository;
        } catch (FileAlreadyExistsException e) {
            throw PrecedentException.badInput("%s is both a file and a folder."
                    .formatted(Path.of(e.getFile()).getFileName()));
        } catch (IOException e) {
            Cancelled.check();
            throw ScratchFolders.failure("make a scratch repository", e);
        }
    }

    public void delete() {
        ScratchFolders.delete(root);
    }

    private static void copy(Path folder, Path repository) throws IOException {
        try (Stream<Path> walk = Files.walk(folder)) {
            for (Path file : walk.filter(path -> !folder.relativize(path).startsWith(".git"))
                    .toList()) {
                String path = folder.relativize(file).toString().replace(File.separatorChar, '/');
                if (Files.isSymbolicLink(file)) {
                    throw SafePaths.refused(path, "is a symbolic link, which a suite's repository may not hold");
                }
                if (Files.isRegularFile(file)) {
                    Files.copy(file, place(repository, path)).toFile().setWritable(true);
                }
            }
        }
    }

    private static Path place(Path repository, String path) throws IOException {
        Path file = repository.resolve(SafePaths.inside(repository, path));
        Files.createDirectories(requireNonNull(file.getParent()));
        return file;
    }
}
