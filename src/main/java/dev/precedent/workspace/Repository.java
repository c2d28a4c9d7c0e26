package dev.precedent.workspace;

import static java.util.Objects.requireNonNull;

import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.project.Secrets;
import dev.precedent.model.run.Commit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/// What git and the file system say about the developer's repository. Nothing here writes to it.
final class Repository {
    private final Path root;
    private final Path gitFolder;
    private final Path sharedGitFolder;
    private final Path home;
    private final Git git;

    private Repository(Path root, Path gitFolder, Path sharedGitFolder, Path home) {
        this.gitFolder = gitFolder;
        this.sharedGitFolder = sharedGitFolder;
        this.root = root;
        this.home = home;
        this.git = Git.reading(root);
    }

    static Repository around(Path folder, Path home) {
        Path start = folder.toAbsolutePath().normalize();
        Git.Output top = Git.reading(start)
                .attempt("rev-parse", "--show-toplevel", "--path-format=absolute", "--git-dir", "--git-common-dir");
        if (top.succeeded()) {
            List<Path> places = top.line().lines().map(Path::of).toList();
            if (places.size() != 3) {
                throw PrecedentException.badInput(
                        "The path of %s holds a line break. Rename that folder.".formatted(start));
            }
            return new Repository(places.get(0), places.get(1), places.get(2), home);
        }
        throw PrecedentException.badInput(
                top.errors().contains("not a git repository")
                        ? "%s is not in a git repository. Choose a folder that is, or run `git init` there and commit."
                                .formatted(start)
                        : "Git cannot work in %s: %s".formatted(start, top.errors()));
    }

    Path root() {
        return root;
    }

    Path index() {
        return gitFolder.resolve("index");
    }

    /// The one that all the repository's worktrees share.
    Path sharedGitFolder() {
        return sharedGitFolder;
    }

    Path home() {
        return home;
    }

    /// Whether a path is in a data folder that lies within the repository. The sample project lies within the folder.
    boolean isOurData(String path) {
        return home.startsWith(root) && root.resolve(path).startsWith(home);
    }

    Git git() {
        return git;
    }

    /// Tells this checkout from other clones of its project, in the names of files under the home.
    String key() {
        return Id.derivedValue(root.toString());
    }

    String author() {
        String name = git.attempt("config", "user.name").line();
        return name.isBlank() ? System.getProperty("user.name") : name;
    }

    /// The files and links that git tracks or would track, and that exist now.
    SortedMap<String, BasicFileAttributes> files() {
        var files = new TreeMap<String, BasicFileAttributes>();
        var ownFolders = new HashMap<Path, Boolean>();
        for (String path : git.attempt("ls-files", "-z", "--cached", "--others", "--exclude-standard")
                .orThrow()
                .entries()) {
            try {
                Path file = root.resolve(path);
                var attributes = Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
                if ((attributes.isRegularFile() || attributes.isSymbolicLink())
                        && isOwnFolder(requireNonNull(file.getParent()), ownFolders)) {
                    files.put(path, attributes);
                }
            } catch (IOException | InvalidPathException _) {
                // Deleted since it was staged, left out of a sparse checkout, or named in another encoding.
            }
        }
        return files;
    }

    /// A tracked folder may have been replaced by a link, and Precedent's home may lie inside the repository.
    private boolean isOwnFolder(Path folder, Map<Path, Boolean> known) {
        Boolean own = folder.equals(root) ? Boolean.TRUE : known.get(folder);
        if (own == null) {
            own = !folder.equals(home)
                    && !Files.isSymbolicLink(folder)
                    && isOwnFolder(requireNonNull(folder.getParent()), known);
            known.put(folder, own);
        }
        return own;
    }

    /// Whether git tracks this existing file, or would.
    boolean lists(String path) {
        return git.attempt(
                        "--literal-pathspecs",
                        "ls-files",
                        "-z",
                        "--cached",
                        "--others",
                        "--exclude-standard",
                        "--",
                        path)
                .entries()
                .contains(path);
    }

    boolean ignores(String path) {
        return git.feed(List.of("./" + path), "check-ignore", "-z", "--stdin").status() != 1;
    }

    List<Commit> history(String path, int limit) {
        // Plumbing, so that no `log.*` setting changes the output.
        String commits = git.attempt(
                        "--literal-pathspecs",
                        "rev-list",
                        "--max-count=" + limit,
                        "--no-merges",
                        "--encoding=UTF-8",
                        "--format=%x00%H%x00%aN%x00%at%x00%s%x00%b%x00",
                        "HEAD",
                        "--",
                        path)
                .text();
        List<String> fields = List.of(commits.split("\0"));
        return IntStream.range(0, fields.size() / 6)
                .mapToObj(i -> fields.subList(i * 6 + 1, i * 6 + 6))
                .map(commit -> new Commit(
                        commit.get(0),
                        commit.get(1),
                        Instant.ofEpochSecond(Long.parseLong("0" + commit.get(2))),
                        Secrets.mask(commit.get(3)),
                        Secrets.mask(commit.get(4).strip())))
                .toList();
    }
}
