package dev.precedent.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.engine.port.FileHistory;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.knowledge.SharedRule;
import dev.precedent.model.project.Secrets;
import dev.precedent.model.turn.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/// [FileHistory] as git trees, made through a copy of the developer's index and kept in an object folder of its own.
final class GitMoments implements FileHistory {
    private static final Duration LIFE = Duration.ofDays(7);
    private static final int LONGEST_DIFF = 4 << 20;

    private final Repository repository;
    private final Path folder;
    private final Git git;

    GitMoments(Repository repository) {
        this.repository = repository;
        folder = repository.home().resolve("turns").resolve(repository.key()).resolve("moments");
        git = repository
                .git()
                .with("GIT_INDEX_FILE", folder.resolve("index"))
                .with("GIT_OBJECT_DIRECTORY", folder.resolve("objects"));
    }

    @Override
    public Turn.Moment now() {
        try {
            prepare();
            List<String> changed = git
                    .attempt("ls-files", "-z", "--modified", "--others", "--exclude-standard")
                    .orThrow()
                    .entries()
                    .stream()
                    .filter(this::isKept)
                    .toList();
            if (!changed.isEmpty()) {
                git.feed(
                                changed,
                                "-c",
                                "core.splitIndex=false",
                                "-c",
                                "core.safecrlf=false",
                                "-c",
                                "core.looseCompression=1",
                                "update-index",
                                "--add",
                                "--remove",
                                "--replace",
                                "-z",
                                "--stdin")
                        .orThrow();
            }
            var now = new Turn.Moment(
                    git.run("-c", "core.splitIndex=false", "write-tree", "--missing-ok"),
                    git.attempt("rev-parse", "--quiet", "--verify", "HEAD").line());
            Folders.writeWhole(folder, "last", (now.tree() + " " + now.head()).getBytes(UTF_8));
            return now;
        } catch (IOException e) {
            throw Folders.failure("write to " + folder, e);
        }
    }

    @Override
    public Optional<Turn.Moment> lastSeen() {
        return JudgedText.of(folder.resolve("last"))
                .map(last -> last.split(" ", -1))
                .map(ids -> new Turn.Moment(ids[0], ids[1]));
    }

    @Override
    public List<ChangedFile> between(String from, String to) {
        return from.equals(to) ? List.of() : new RawDiff(repository, git).between(from, to);
    }

    @Override
    public Optional<String> broughtIn(Turn.Moment then, Turn.Moment now, Instant since) {
        return now.head().isEmpty() || now.head().equals(then.head())
                ? Optional.empty()
                : git.attempt(
                                "rev-list",
                                "--max-count=1",
                                "--before=@" + (since.getEpochSecond() - 1),
                                now.head(),
                                then.head().isEmpty() ? "--" : "^" + then.head())
                        .text()
                        .lines()
                        .findFirst()
                        // An older commit than the turn began on has no commit of its own to show.
                        .or(() -> Optional.of(now.head())
                                .filter(head -> git.attempt("merge-base", "--is-ancestor", head, then.head())
                                        .succeeded()));
    }

    @Override
    public String diff(String from, String to, Set<String> paths) {
        String whole = git.attempt(
                        "diff-tree", "-r", "--patch", "--full-index", "--find-renames", "--ignore-submodules", from, to)
                .orThrow()
                .text();
        var kept = new StringBuilder();
        for (FilePatch file : FilePatch.split(whole)) {
            List<String> names = file.change().paths();
            if (paths.contains(file.change().path())
                    && names.stream().noneMatch(Secrets::isLikelyAt)
                    && file.text().length() <= Math.min(ExactText.MOST_BYTES, LONGEST_DIFF - kept.length())
                    && !holdsPrivateKey(file)) {
                kept.append(file.text());
            }
        }
        return new Masking(new SecretVault(repository)).hideInDiff(kept.toString());
    }

    @Override
    public Optional<String> rulesIn(String tree) {
        return tree.isEmpty() ? Optional.empty() : JudgedText.inTree(git, tree, SharedRule.FILE);
    }

    @Override
    public List<String> files(String tree) {
        return git.attempt("ls-tree", "-r", "-z", "--name-only", tree).orThrow().entries();
    }

    @Override
    public void clearIfOld() {
        if (Files.exists(folder) && Folders.isOlderThan(folder.resolve("objects/info/alternates"), LIFE)) {
            Folders.delete(folder);
        }
    }

    /// A hunk may show the middle of a key and neither end.
    private boolean holdsPrivateKey(FilePatch file) {
        return file.change().hunks().stream()
                        .anyMatch(
                                hunk -> Secrets.holdsPrivateKey(hunk.before()) || Secrets.holdsPrivateKey(hunk.after()))
                || JudgedText.of(repository.root().resolve(file.change().path()))
                        .filter(Secrets::holdsPrivateKey)
                        .isPresent();
    }

    /// The copy of the index remembers what it has seen, until the developer's own changes.
    private void prepare() throws IOException {
        Path alternates =
                Files.createDirectories(folder.resolve("objects/info")).resolve("alternates");
        if (!Files.exists(alternates)) {
            Files.writeString(alternates, repository.sharedGitFolder().resolve("objects") + "\n");
        }
        Path theirs = repository.index();
        String stamp = Files.exists(theirs) ? Files.getLastModifiedTime(theirs) + " " + Files.size(theirs) : "";
        if (!stamp.isEmpty() && !JudgedText.of(folder.resolve("copied")).equals(Optional.of(stamp))) {
            Files.copy(
                    theirs,
                    folder.resolve("index"),
                    StandardCopyOption.REPLACE_EXISTING,
                    StandardCopyOption.COPY_ATTRIBUTES);
            Files.writeString(folder.resolve("copied"), stamp);
        }
        // Hooks take turns, so this can only be from one that was killed.
        Files.deleteIfExists(folder.resolve("index.lock"));
    }

    private boolean isKept(String path) {
        Path file = repository.root().resolve(path);
        return !path.endsWith("/")
                && !file.startsWith(repository.home())
                && file.toFile().length() <= JudgedText.MOST_BYTES;
    }
}
