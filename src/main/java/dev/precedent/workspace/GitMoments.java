package dev.precedent.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.port.FileHistory;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.knowledge.SharedRule;
import dev.precedent.model.project.Secrets;
import dev.precedent.model.turn.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// [FileHistory] as git trees, made through a copy of the developer's index and kept in an object folder of its own.
final class GitMoments implements FileHistory {
    private static final Duration LIFE = Duration.ofDays(7);
    private static final int LONGEST_DIFF = 4 << 20;
    private static final int MOST_COMMITS = 200;
    private static final Pattern MADE_HERE =
            Pattern.compile("^\\S+ (commit|cherry-pick|revert|[^:]*\\((pick|reword|edit|squash|fixup|continue)\\))");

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
            String ids = git.run("-c", "core.splitIndex=false", "write-tree", "--missing-ok") + "\n"
                    + git.attempt("rev-parse", "--revs-only", "HEAD", "refs/stash")
                            .text();
            ScratchFolders.writeWhole(folder, "last", ids.getBytes(UTF_8));
            return moment(ids);
        } catch (IOException e) {
            throw ScratchFolders.failure("write to " + folder, e);
        }
    }

    @Override
    public Optional<Turn.Moment> lastSeen() {
        return JudgedText.of(folder.resolve("last")).map(GitMoments::moment);
    }

    @Override
    public List<ChangedFile> between(String from, String to) {
        return from.equals(to) ? List.of() : new RawDiff(repository, git).between(from, to);
    }

    @Override
    public List<String> broughtIn(Turn.Moment then, Turn.Moment now, Instant since) {
        return Stream.concat(
                        upstream(then, now, since).stream(),
                        Stream.of(then.stash()).filter(stash -> !stash.isEmpty() && !stash.equals(now.stash())))
                .toList();
    }

    private Optional<String> upstream(Turn.Moment then, Turn.Moment now, Instant since) {
        if (now.head().isEmpty() || now.head().equals(then.head())) {
            return Optional.empty();
        }
        // The reflog tells a commit that was made here from one that was pulled, however new.
        List<String> moves = git.attempt("reflog", "-" + MOST_COMMITS, "--no-show-signature", "--format=%H %gs")
                .text()
                .lines()
                .toList();
        Set<String> madeHere = moves.stream()
                .filter(MADE_HERE.asPredicate())
                .map(move -> move.substring(0, move.indexOf(' ')))
                .collect(toSet());
        return git.attempt(
                        "rev-list",
                        "--no-merges",
                        "--timestamp",
                        "-" + MOST_COMMITS,
                        now.head(),
                        then.head().isEmpty() ? "--" : "^" + then.head())
                .text()
                .lines()
                .map(line -> line.split(" ", 2))
                .filter(commit -> Long.parseLong(commit[0]) < since.getEpochSecond()
                        || !(moves.isEmpty() || madeHere.contains(commit[1])))
                .map(commit -> commit[1])
                .findFirst()
                // An older commit than the turn began on has no commit of its own to show.
                .or(() -> Optional.of(now.head())
                        .filter(head -> git.attempt("merge-base", "--is-ancestor", head, then.head())
                                .succeeded()));
    }

    @Override
    public boolean existedBefore(String path, Instant time) {
        try {
            return Files.readAttributes(
                            repository.root().resolve(path), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
                    .creationTime()
                    .toInstant()
                    .isBefore(time);
        } catch (IOException _) {
            return false;
        }
    }

    @Override
    public String diff(List<String> starts, String to, Set<String> paths) {
        var shortest = new TreeMap<String, FilePatch>();
        for (String from : starts) {
            FilePatch.split(git.attempt(
                                    "diff-tree",
                                    "-r",
                                    "--patch",
                                    "--full-index",
                                    "--find-renames",
                                    "--ignore-submodules",
                                    from,
                                    to)
                            .orThrow()
                            .text())
                    .forEach(file -> shortest.merge(
                            file.change().path(),
                            file,
                            BinaryOperator.minBy(Comparator.comparingInt(
                                    patch -> patch.change().added().size()
                                            + patch.change().removed().size()))));
        }
        var kept = new StringBuilder();
        for (FilePatch file : shortest.values()) {
            if (paths.contains(file.change().path())
                    && file.change().paths().stream().noneMatch(Secrets::isLikelyAt)
                    && file.text().length() <= Math.min(ExactText.MOST_BYTES, LONGEST_DIFF - kept.length())
                    && !file.text().contains("\nBinary files ")
                    && !file.text().contains("\uFFFD")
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
        if (Files.exists(folder) && ScratchFolders.isOlderThan(folder.resolve("objects/info/alternates"), LIFE)) {
            ScratchFolders.delete(folder);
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
                && !repository.isOurData(path)
                && file.toFile().length() <= JudgedText.MOST_BYTES;
    }

    private static Turn.Moment moment(String lines) {
        String[] ids = (lines + "\n\n").split("\n", -1);
        return new Turn.Moment(ids[0], ids[1], ids[2]);
    }
}
