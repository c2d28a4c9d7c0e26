package dev.precedent.workspace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.precedent.engine.port.Worktree;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.project.Secrets;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Holds the files that a person pins to a task to the rules that a worktree will hold them to.
final class Pins {
    private final Repository repository;
    private final Path root;

    Pins(Repository repository) {
        this.repository = repository;
        this.root = repository.root();
    }

    List<String> of(List<String> paths) {
        try {
            return paths.stream().map(this::pin).distinct().toList();
        } catch (Worktree.Refused e) {
            throw PrecedentException.badInput("Cannot pin that file: " + e.getMessage());
        }
    }

    List<String> filesAt(List<String> paths) {
        Map<Boolean, List<String>> folders = paths.stream()
                .map(this::spelled)
                .distinct()
                .collect(Collectors.partitioningBy(path -> path.isEmpty() || path.endsWith("/")));
        Set<String> all = requireNonNull(folders.get(true)).isEmpty()
                ? Set.of()
                : repository.files().keySet();
        Stream<String> inFolders = requireNonNull(folders.get(true)).stream().flatMap(folder -> {
            List<String> inside =
                    all.stream().filter(path -> path.startsWith(folder)).toList();
            return inside.isEmpty() ? Stream.of(folder) : inside.stream();
        });
        return Stream.concat(requireNonNull(folders.get(false)).stream(), inFolders)
                .distinct()
                .toList();
    }

    /// From the root, which is the empty one.
    List<String> places(List<String> paths) {
        return paths.stream().map(path -> spelled(path).replaceFirst("/$", "")).toList();
    }

    /// A folder ends with a slash, and the root is empty.
    private String spelled(String typed) {
        try {
            String path = relative(typed.replace('\\', '/'));
            return !path.isEmpty() && (typed.endsWith("/") || Files.isDirectory(root.resolve(path)))
                    ? path + "/"
                    : path;
        } catch (Worktree.Refused e) {
            throw PrecedentException.badInput(e.getMessage() + " Name a file or a folder in it.");
        } catch (InvalidPathException _) {
            throw PrecedentException.badInput(
                    "\"%s\" is not a path that this system allows.".formatted(Words.shorten(typed, 80)));
        } catch (IOException e) {
            throw ScratchFolders.failure("read " + typed, e);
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
                new LeftOut(repository).requireFree(path);
            } else if (Files.size(file) <= ExactText.MOST_BYTES) {
                ExactText.requireNoPrivateKey(path, Files.readString(file, ISO_8859_1));
            }
            return path;
        } catch (InvalidPathException _) {
            throw SafePaths.refused(typed, "is not a name that this system allows");
        } catch (IOException e) {
            throw ScratchFolders.failure("read " + typed, e);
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
