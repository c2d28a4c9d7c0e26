package dev.precedent.workspace;

import static java.util.Objects.requireNonNull;

import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.eval.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/// Makes a repository that stands as a checkout did when a run began: its files, uncommitted edits included, and no
/// later commit. The checkout is only read.
public record PastRepository(Path root, Sources.Past past) {
    /// Makes one in a scratch folder.
    ///
    /// @param home the user's own, where the spare worktree may still hold files that were never committed
    /// @throws PrecedentException as not found, when git no longer has the files
    public static PastRepository create(ScratchFolder folder, Sources.Past past, Path home) {
        try {
            var made = new PastRepository(
                    Files.createDirectories(folder.root().resolve("project")).toRealPath(), past);
            made.fill(Repository.around(past.checkout(), home), home);
            return made;
        } catch (IOException e) {
            Cancelled.check();
            throw ScratchFolders.failure("make a scratch repository", e);
        }
    }

    /// Lends it the checkout's ignored paths that its checks need.
    public void link(List<String> paths) {
        try {
            for (String path : paths) {
                Path link = root.resolve(SafePaths.inside(root, path));
                if (Files.exists(past.checkout().resolve(path)) && !Files.exists(link)) {
                    Files.createDirectories(requireNonNull(link.getParent()));
                    ScratchFolders.link(link, past.checkout().resolve(path));
                    // A pattern that ends in a slash ignores a folder, but not a link to one.
                    Files.writeString(
                            root.resolve(".git/info/exclude"),
                            "/" + path + "\n",
                            StandardOpenOption.CREATE,
                            StandardOpenOption.APPEND);
                }
            }
        } catch (IOException e) {
            throw ScratchFolders.failure("link into a scratch repository", e);
        }
    }

    private void fill(Repository source, Path home) throws IOException {
        List<String> facts = source.git()
                .run("rev-parse", "--show-object-format", "--git-common-dir")
                .lines()
                .toList();
        Path sourceGit = source.root().resolve(facts.get(1));
        Git git = Git.isolated(root);
        git.init(facts.get(0));
        Path own = root.resolve(".git");
        Files.writeString(Files.createDirectories(own.resolve("info")).resolve("attributes"), Mirror.RAW_BYTES);
        Files.writeString(own.resolve("objects/info/alternates"), sourceGit.resolve("objects") + "\n");
        if (Files.exists(sourceGit.resolve("shallow"))) {
            Files.copy(sourceGit.resolve("shallow"), own.resolve("shallow"));
        }
        Git withSpare = git.with("GIT_ALTERNATE_OBJECT_DIRECTORIES", Worktrees.spareObjects(source, home))
                .with("GIT_INDEX_FILE", own.resolve("past.index"));
        if (!past.tree().matches("\\p{XDigit}{40,64}")
                || !withSpare.attempt("read-tree", "--reset", "-u", past.tree()).succeeded()) {
            throw PrecedentException.notFound(
                    "It began on files that were never committed, and that are no longer kept.");
        }
        // Git keeps whole seconds, so a commit of the run's own second may have come after it.
        String parent = source.git()
                .attempt(
                        "rev-list",
                        "--max-count=1",
                        "--first-parent",
                        "--min-age=" + (past.at().getEpochSecond() - 1),
                        "HEAD",
                        "--")
                .line();
        if (!parent.isEmpty()) {
            git.run("update-ref", "HEAD", parent);
        }
        git.run("add", "--all", "--force");
        git.commit("Precedent eval", "eval", past.at(), "Uncommitted");
    }
}
