package dev.precedent.workspace;

import dev.precedent.model.PrecedentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// A repository of Precedent's own that mirrors a checkout's files, byte for byte.
///
/// It borrows the checkout's objects and shares nothing else, so neither a run nor a check that calls git can reach the
/// developer's index, branches, stash or hooks, as they could from a `git worktree`. Three indexes follow the
/// developer's files, the agents' changes, and the copy in [#files]. Since the first and the last remember what they
/// saw, using a mirror again costs only what has changed.
final class Mirror {
    /// Overrides every `.gitattributes`: no conversion, no filter, and a diff for any text.
    static final String RAW_BYTES = "* -text -eol -filter -ident -working-tree-encoding diff\n";

    private static final String SOURCE_INDEX = "source.index";
    private static final String CHANGES_INDEX = "changes.index";
    private static final long MOST_BYTES = 8L << 30;

    private final Path folder;
    private final Path gitFolder;
    private final Repository source;

    Mirror(Path folder, Repository source) {
        this.folder = folder;
        this.gitFolder = folder.resolve("git");
        this.source = source;
    }

    Path folder() {
        return folder;
    }

    Path gitFolder() {
        return gitFolder;
    }

    Path files() {
        return folder.resolve("files");
    }

    /// Git over the index that holds the base and the agents' changes, and never what a check wrote.
    Git changes() {
        return over(files(), CHANGES_INDEX);
    }

    /// Records the developer's files as they are now, with no changes on top, and returns their tree.
    String snapshot(Map<String, BasicFileAttributes> files) throws IOException {
        requireSmall(files);
        Set<String> paths = files.keySet();
        followSource();
        Git snapshot = over(source.root(), SOURCE_INDEX);
        List<String> gone = snapshot.attempt("ls-files", "-z").orThrow().entries().stream()
                .filter(path -> !paths.contains(path))
                .toList();
        if (!gone.isEmpty()) {
            snapshot.feed(gone, "update-index", "--force-remove", "-z", "--stdin")
                    .orThrow();
        }
        snapshot.feed(paths, "update-index", "--add", "--remove", "--replace", "-z", "--stdin")
                .orThrow();
        String tree = snapshot.run("write-tree");
        // Reading the tree back would open an object for every folder.
        Files.copy(
                gitFolder.resolve(SOURCE_INDEX), gitFolder.resolve(CHANGES_INDEX), StandardCopyOption.REPLACE_EXISTING);
        return tree;
    }

    /// Makes [#files] hold this tree and nothing else.
    void checkOut(String tree) throws IOException {
        Git copy = over(files(), "index");
        copy.run("clean", "-ffdxq");
        copy.run("-c", "checkout.workers=0", "read-tree", "--reset", "-u", tree);
        // Without this, a check that calls git would find whichever repository lies around the home.
        ScratchFolders.delete(files().resolve(".git"));
        Files.writeString(files().resolve(".git"), "gitdir: ../git\n");
    }

    private static void requireSmall(Map<String, BasicFileAttributes> files) {
        if (files.values().stream().mapToLong(file -> file.size()).sum() > MOST_BYTES) {
            String largest = Collections.max(
                            files.entrySet(),
                            Comparator.comparingLong(file -> file.getValue().size()))
                    .getKey();
            throw PrecedentException.badInput(
                    "The repository's files take more than 8 GiB, too much to copy for a run. Have git ignore the large ones, such as %s."
                            .formatted(largest));
        }
    }

    /// Takes over the source's objects, head and refs, for the builds that ask git for a version.
    private void followSource() throws IOException {
        List<String> facts = source.git()
                .run("rev-parse", "--show-object-format", "--git-common-dir", "HEAD")
                .lines()
                .toList();
        Path sourceGit = source.root().resolve(facts.get(1));
        Files.createDirectories(files());
        if (!Files.exists(gitFolder)) {
            Git.isolated(folder)
                    .run("init", "--quiet", "--bare", "--template=", "--object-format=" + facts.get(0), "git");
            Files.writeString(
                    gitFolder.resolve("config"),
                    "[core]\nbare = false\nhooksPath = /dev/null\nlooseCompression = 1\n[gc]\nauto = 0\n",
                    StandardOpenOption.APPEND);
            Files.writeString(Files.createDirectories(gitFolder.resolve("info")).resolve("attributes"), RAW_BYTES);
        }
        Files.writeString(gitFolder.resolve("objects/info/alternates"), sourceGit.resolve("objects") + "\n");
        Files.writeString(gitFolder.resolve("HEAD"), facts.get(2) + "\n");
        Files.write(
                gitFolder.resolve("packed-refs"),
                source.git()
                        .attempt(
                                "for-each-ref",
                                "--format=%(objectname) %(refname)",
                                "refs/heads",
                                "refs/tags",
                                "refs/remotes")
                        .bytes());
        Files.deleteIfExists(gitFolder.resolve("shallow"));
        if (Files.exists(sourceGit.resolve("shallow"))) {
            Files.copy(sourceGit.resolve("shallow"), gitFolder.resolve("shallow"));
        }
    }

    private Git over(Path workTree, String index) {
        return Git.isolated(workTree)
                .with("GIT_DIR", gitFolder)
                .with("GIT_WORK_TREE", workTree)
                .with("GIT_INDEX_FILE", gitFolder.resolve(index))
                .with("GIT_LITERAL_PATHSPECS", 1);
    }
}
