package dev.precedent.workspace;

import dev.precedent.engine.port.Worktree;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// The paths that a worktree lacks although they are not free for a new file.
final class LeftOut {
    private final Repository source;
    private final Set<String> submodules = new HashSet<>();
    private final Set<String> sparseFiles = new HashSet<>();
    private final Set<String> sparseFolders = new HashSet<>();
    private boolean listed;

    LeftOut(Repository source) {
        this.source = source;
    }

    /// @param path one that is not among the repository's files
    /// @throws Worktree.Refused if a file made there would not be a new file of the repository
    synchronized void requireFree(String path) {
        list();
        for (String step :
                Stream.concat(Listing.foldersOf(path).stream(), Stream.of(path)).toList()) {
            if (submodules.contains(step)
                    || Files.exists(source.root().resolve(step).resolve(".git"))) {
                throw SafePaths.refused(
                        path, "lies in the submodule %s, which is a repository of its own".formatted(step));
            }
            if (sparseFiles.contains(step) || sparseFolders.contains(path)) {
                throw SafePaths.refused(path, "is tracked, but left out of this sparse checkout");
            }
        }
        if (source.ignores(path)) {
            throw SafePaths.refused(path, "is ignored by git");
        }
    }

    /// The index knows a submodule that was never initialised, of which the disk has only an empty folder.
    private void list() {
        if (listed) {
            return;
        }
        for (String line : source.git()
                .attempt("ls-files", "-z", "-t", "--stage")
                .orThrow()
                .entries()) {
            List<String> fields = List.of(line.split("[ \t]", 5));
            String path = fields.get(4);
            if (fields.get(1).equals("160000")) {
                submodules.add(path);
            } else if (fields.get(0).equals("S")) {
                sparseFiles.add(path);
                sparseFolders.addAll(Listing.foldersOf(path));
            }
        }
        listed = true;
    }
}
