package dev.precedent.workspace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.precedent.engine.port.Worktree;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.project.Secrets;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/// Holds the files that a person pins to a task to the rules that a worktree will hold them to.
final class Pins {
    private final Repository repository;
    private final Path root;
    private final LeftOut leftOut;

    Pins(Repository repository) {
        this.repository = repository;
        this.root = repository.root();
        this.leftOut = new LeftOut(repository);
    }

    List<String> of(List<String> paths) {
        try {
            return paths.stream().map(this::pin).distinct().toList();
        } catch (Worktree.Refused e) {
            throw PrecedentException.badInput("Cannot pin that file: " + e.getMessage());
        }
    }

    private String pin(String typed) {
        try {
            String relative = relative(typed);
            if (typed.endsWith("/") || Files.isDirectory(root.resolve(relative))) {
                throw SafePaths.refused(
                        typed.isBlank() || relative.isEmpty() ? typed : relative, "is a folder; name the files in it");
            }
            String path = SafePaths.inside(root, relative);
            if (Secrets.isLikelyAt(path)) {
                throw SafePaths.refused(path, "is likely to hold secrets");
            }
            Path file = root.resolve(path);
            if (!Files.isRegularFile(file) || !repository.lists(path)) {
                leftOut.requireFree(path);
            } else if (Files.size(file) <= ExactText.MOST_BYTES) {
                ExactText.requireNoPrivateKey(path, Files.readString(file, ISO_8859_1));
            }
            return path;
        } catch (InvalidPathException _) {
            throw SafePaths.refused(typed, "is not a name that this system allows");
        } catch (IOException e) {
            throw Folders.failure("read " + typed, e);
        }
    }

    /// The way to the repository may lead through a link, as `/tmp` does on macOS.
    private String relative(String typed) throws IOException {
        Path file = root.resolve(typed).normalize();
        for (Path top = file; top != null; top = top.getParent()) {
            if (file.startsWith(root) ? top.equals(root) : Files.isDirectory(top) && Files.isSameFile(top, root)) {
                return top.relativize(file).toString().replace(File.separatorChar, '/');
            }
        }
        throw SafePaths.refused(typed, "is outside the repository, " + root);
    }
}
