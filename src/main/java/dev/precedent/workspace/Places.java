package dev.precedent.workspace;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.precedent.workspace.FileSwap.Replacement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// What stands at a path, where a file may give way to a folder and a folder to a file.
final class Places {
    private Places() {}

    /// A file system that ignores case would otherwise find a file at both ends of a move from `Cart` to `cart`.
    static boolean isFile(Path path) {
        if (!Files.isRegularFile(path, NOFOLLOW_LINKS)) {
            return false;
        }
        try {
            String asked = String.valueOf(path.getFileName());
            String real = String.valueOf(path.toRealPath(NOFOLLOW_LINKS).getFileName());
            return real.equals(asked) || !real.equalsIgnoreCase(asked);
        } catch (IOException _) {
            return false;
        }
    }

    /// Copies a file with its permissions, if there is one.
    static void copy(Path file, Path copy) throws IOException {
        if (isFile(file)) {
            Files.createDirectories(requireNonNull(copy.getParent()));
            Files.write(copy, Files.readAllBytes(file));
            copyPermissions(file, copy);
        }
    }

    static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (view != null) {
            view.setPermissions(Files.getPosixFilePermissions(from));
        }
    }

    /// The paths that cannot become files, even once these changes have deleted what they delete.
    static List<String> taken(Path root, List<Replacement> changes) throws IOException {
        Set<Path> going = changes.stream()
                .filter(change -> change.deletes() && isFile(change.before()))
                .map(change -> root.resolve(change.path()))
                .collect(toSet());
        var taken = new ArrayList<String>();
        for (Replacement change : changes) {
            if (!change.deletes() && !going.containsAll(inTheWay(root, change.path()))) {
                taken.add(change.path());
            }
        }
        return taken;
    }

    /// A file where the path needs a folder, or all that a folder at the path holds.
    static List<Path> inTheWay(Path root, String path) throws IOException {
        Path target = root.resolve(path);
        if (Files.isDirectory(target, NOFOLLOW_LINKS)) {
            try (Stream<Path> held = Files.walk(target)) {
                return held.filter(each -> !Files.isDirectory(each, NOFOLLOW_LINKS))
                        .toList();
            }
        }
        return Listing.foldersOf(path).stream()
                .map(root::resolve)
                .filter(folder -> Files.exists(folder, NOFOLLOW_LINKS) && !Files.isDirectory(folder, NOFOLLOW_LINKS))
                .toList();
    }
}
