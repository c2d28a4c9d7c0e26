package dev.precedent.formats;

import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Finds files by the names that people type, and never one outside the repository or inside `.git`.
///
/// Paths are relative and use forward slashes; the root is the empty path.
public final class RepositoryFiles {
    private static final Pattern NOT_INSIDE = Pattern.compile("(?i)^([/~]|[a-z]:|[./]*$)|(^|/)(\\.\\.|\\.git)(/|$)");

    private final Path root;

    public RepositoryFiles(Path root) {
        this.root = real(root).orElse(root.toAbsolutePath().normalize());
    }

    /// The path of what exists under this name, as it is spelled on disk. Letter case, the encoding of accents and the
    /// kind of slash do not matter. A link may still lead outside: see [#inside].
    public Optional<String> find(String typed) {
        return tidy(typed).flatMap(this::spelledOnDisk);
    }

    /// A typed name as a relative path with no `.` or `..`, or nothing if it leaves the repository.
    public Optional<String> tidy(String typed) {
        String path = typed.strip().replace('\\', '/');
        String prefix = slashed(root) + "/";
        var kept = new ArrayDeque<String>();
        for (String name : (path.startsWith(prefix) ? path.substring(prefix.length()) : path).split("/", -1)) {
            if (name.equals("..")) {
                if (kept.pollLast() == null) {
                    return Optional.empty();
                }
            } else if (!name.isEmpty() && !name.equals(".")) {
                kept.add(name);
            }
        }
        return Optional.of(String.join("/", kept));
    }

    /// The real file behind a path, if it exists and no link takes it outside.
    public Optional<Path> inside(String path) {
        return child(root, path).flatMap(RepositoryFiles::real).filter(this::holds);
    }

    /// The path of a real file: relative if it is in the repository, and otherwise absolute.
    public String nameOf(Path real) {
        return slashed(real.startsWith(root) ? root.relativize(real) : real);
    }

    /// The file that [#nameOf] gave a name to.
    public Optional<Path> named(String name) {
        return child(root, name).flatMap(RepositoryFiles::real);
    }

    /// Whether a path with forward slashes is absolute, climbs out, or enters `.git`. The disk is not asked.
    public static boolean leavesRepository(String path) {
        return NOT_INSIDE.matcher(path).find();
    }

    /// The files under a folder, in order. Links to folders are not followed, and dependencies are passed over.
    public static List<Path> walk(Path folder) {
        var files = new ArrayList<Path>();
        for (Path entry : list(folder)) {
            if (!Files.isDirectory(entry)) {
                files.add(entry);
            } else if (!Files.isSymbolicLink(entry)
                    && !Set.of(".git", "node_modules").contains(fileName(entry))) {
                files.addAll(walk(entry));
            }
        }
        return files;
    }

    /// What a folder holds, in order; nothing if it is no folder or cannot be read.
    public static List<Path> list(Path folder) {
        Cancelled.check();
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    public static Optional<Path> real(Path path) {
        try {
            return Optional.of(path.toRealPath());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    public static String fileName(Path path) {
        return String.valueOf(path.getFileName());
    }

    /// The folder of a path, with its closing slash; empty for the root.
    public static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    private Optional<String> spelledOnDisk(String path) {
        Optional<Path> found = Optional.of(root);
        for (String name : path.isEmpty() ? List.<String>of() : List.of(path.split("/", -1))) {
            found = found.flatMap(folder -> child(folder, name)
                    .filter(exact -> Files.exists(exact, LinkOption.NOFOLLOW_LINKS))
                    .or(() -> list(folder).stream()
                            .filter(entry -> TextFile.fold(fileName(entry)).equals(TextFile.fold(name)))
                            .findFirst()));
        }
        return found.map(this::nameOf);
    }

    /// A cloned repository could make its `AGENTS.md` a link to any file of the person's.
    public void refuseEscape(Path target) {
        Path named = target.toAbsolutePath().normalize();
        Stream.iterate(named, Objects::nonNull, Path::getParent)
                .flatMap(path -> real(path).stream())
                .findFirst()
                .filter(real -> holds(named) && !holds(real))
                .ifPresent(real -> {
                    throw PrecedentException.badInput(
                            "%s leads out of the repository, to %s. To write there, name that place."
                                    .formatted(target, real));
                });
    }

    /// Whether a real file is in the repository.
    public boolean holds(Path real) {
        return real.startsWith(root) && !real.startsWith(root.resolve(".git"));
    }

    private static Optional<Path> child(Path folder, String name) {
        try {
            return Optional.of(folder.resolve(name));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private static String slashed(Path path) {
        return path.toString().replace(path.getFileSystem().getSeparator(), "/");
    }
}
