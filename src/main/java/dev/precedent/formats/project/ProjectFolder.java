package dev.precedent.formats.project;

import dev.precedent.formats.RepositoryFiles;
import dev.precedent.formats.TextFile;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.project.Secrets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/// Reads the files that configure a project, in whatever letter case they were saved, and never through a link that
/// leaves the repository.
final class ProjectFolder {
    private final Path root;
    private final RepositoryFiles files;

    ProjectFolder(Path root) {
        this.root = root;
        this.files = new RepositoryFiles(root);
    }

    boolean has(String path) {
        return files.find(path).isPresent();
    }

    /// Where a file is, or would be made.
    Path locate(String path) {
        return files.find(path)
                .map(found -> files.inside(found)
                        .orElseThrow(() -> PrecedentException.badInput(
                                "%s is a link that leads out of the repository. Replace it with a copy."
                                        .formatted(found))))
                .orElse(root.resolve(path));
    }

    List<String> namesIn(String folder) {
        return files.find(folder).flatMap(files::inside).map(RepositoryFiles::list).orElse(List.of()).stream()
                .filter(Files::isDirectory)
                .map(RepositoryFiles::fileName)
                .toList();
    }

    /// A file that must be readable if it exists.
    Optional<String> text(String path) {
        if (!has(path)) {
            return Optional.empty();
        }
        Path file = locate(path);
        if (Secrets.isLikelyAt(files.nameOf(file))) {
            throw PrecedentException.badInput(
                    "%s leads to a file that is likely to hold secrets. Replace it.".formatted(path));
        }
        try {
            return Optional.of(TextFile.read(file).text());
        } catch (TextFile.Unreadable e) {
            throw PrecedentException.badInput(path + " " + e.getMessage());
        }
    }

    /// A file that is only a clue: one that is absent or unreadable is empty.
    String clue(String path) {
        try {
            return text(path).orElse("");
        } catch (PrecedentException _) {
            return "";
        }
    }
}
