package dev.precedent.workspace;

import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.port.FileHistory;
import dev.precedent.engine.port.LocalChanges;
import dev.precedent.engine.port.Worktree;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.LineSelection;
import dev.precedent.model.knowledge.SharedRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// [LocalChanges] by git. It writes nothing into `.git`.
public final class GitChanges implements LocalChanges {
    private final Repository repository;
    private final Git git;
    private final @Nullable String committing;

    /// @param committing the index that git names to a hook, which differs from the usual one for `git commit -a`
    public GitChanges(Path folder, Path home, @Nullable String committing) {
        this(Repository.around(folder, home.toAbsolutePath().normalize()), committing);
    }

    GitChanges(Repository repository, @Nullable String committing) {
        this.repository = repository;
        this.git = repository.git();
        this.committing = committing;
    }

    @Override
    public Path root() {
        return repository.root();
    }

    @Override
    public List<String> marks() {
        return Stream.of(
                        repository.sharedGitFolder().toString(),
                        git.attempt("config", "remote.origin.url").line(),
                        folderOnDisk())
                .filter(mark -> !mark.isEmpty())
                .toList();
    }

    @Override
    public String gitFolder() {
        return repository.sharedGitFolder().toString();
    }

    @Override
    public FileHistory history() {
        return new GitMoments(repository);
    }

    @Override
    public boolean everShared(String text) {
        return commit("HEAD").isPresent()
                && !git.run(
                                "log",
                                "-1",
                                "--format=%H",
                                "--no-show-signature",
                                "-S" + text,
                                "HEAD",
                                "--",
                                ":(icase)" + SharedRule.FILE)
                        .isEmpty();
    }

    @Override
    public Changeset select(LineSelection selection) {
        Changeset whole = switch (selection.kind()) {
            case ALL ->
                new Changeset(
                        repository.files().keySet().stream()
                                .map(path -> ChangedFile.whole(path, () -> JudgedText.of(root().resolve(path))))
                                .toList(),
                        List.of(),
                        Optional.empty());
            case BRANCH -> since(selection.base());
            case WORKING_TREE, STAGED -> uncommitted(selection.kind() == LineSelection.Kind.STAGED);
        };
        return selection.paths().isEmpty()
                ? whole
                : new Changeset(within(selection.paths(), whole.files()), whole.merged(), whole.baseRules());
    }

    @Override
    public String fromRoot(String typed) {
        return new Pins(repository).places(List.of(typed)).getFirst();
    }

    @Override
    public Optional<String> text(String path) {
        try {
            return JudgedText.of(root().resolve(SafePaths.inside(root(), path)));
        } catch (Worktree.Refused refused) {
            throw PrecedentException.badInput(String.valueOf(refused.getMessage()));
        }
    }

    @Override
    public void rewrite(String path, String old, String text) {
        Path scratch = repository.home().resolve("tmp").resolve(ScratchFolders.ownedName("fix"));
        try {
            byte[] bytes = Files.readAllBytes(root().resolve(SafePaths.inside(root(), path)));
            ExactText exact = ExactText.of(path, bytes);
            if (!exact.plain().equals(old)) {
                throw FilePatch.conflictIn(List.of(path));
            }
            Path before = Files.write(Files.createDirectories(scratch).resolve("before"), bytes);
            Path after = Files.write(scratch.resolve("after"), exact.replacedBy(text));
            new FileSwap(root(), FileSwap.ATOMICALLY).replace(List.of(new FileSwap.Replacement(path, before, after)));
        } catch (Worktree.Refused refused) {
            throw PrecedentException.badInput(String.valueOf(refused.getMessage()));
        } catch (IOException e) {
            throw ScratchFolders.failure("rewrite " + path, e);
        } finally {
            ScratchFolders.delete(scratch);
        }
    }

    /// What stays the same when the repository's folder is renamed.
    private String folderOnDisk() {
        try {
            BasicFileAttributes folder = Files.readAttributes(repository.sharedGitFolder(), BasicFileAttributes.class);
            return folder.fileKey() == null ? "" : folder.fileKey() + " " + folder.creationTime();
        } catch (IOException _) {
            return "";
        }
    }

    private Changeset uncommitted(boolean staged) {
        Path index = repository.index();
        var diff = new RawDiff(repository, git);
        Path judged = staged && committing != null ? root().resolve(committing) : index;
        Function<String, List<ChangedFile>> against =
                commit -> staged ? diff.staged(commit, judged) : diff.working(commit, judged);
        String head = commit("HEAD").orElseGet(() -> git.run("hash-object", "-t", "tree", "--stdin"));
        List<String> merging = JudgedText.of(index.resolveSibling("MERGE_HEAD")).stream()
                .flatMap(String::lines)
                .toList();
        return new Changeset(against.apply(head), merging.stream().map(against).toList(), rulesIn(head));
    }

    private Changeset since(String base) {
        String remote = base.replaceFirst("^origin/", "");
        String tip = commit(base)
                .or(() -> commit("origin/" + base))
                .orElseThrow(() -> PrecedentException.badInput("This clone has no branch or commit \"%s\". %s"
                        .formatted(
                                Words.shorten(base, 80),
                                isShallow()
                                        ? "It is shallow: run `git fetch --unshallow origin %s:refs/remotes/origin/%1$s`, or check out with full history."
                                                .formatted(remote)
                                        : "Check the name, or run `git fetch origin %s:refs/remotes/origin/%1$s`."
                                                .formatted(remote))));
        Git.Output parting = git.attempt("merge-base", tip, "HEAD");
        if (!parting.succeeded()) {
            throw PrecedentException.badInput(
                    isShallow()
                            ? "This shallow clone lacks the commit at which it parted from %s. Run `git fetch --unshallow`, or check out with full history."
                                    .formatted(base)
                            : "This branch shares no commit with %s. Name another base, or use --all.".formatted(base));
        }
        return new Changeset(
                new RawDiff(repository, git).working(parting.line(), repository.index()), List.of(), rulesIn(tip));
    }

    private List<ChangedFile> within(List<String> typed, List<ChangedFile> files) {
        Set<String> places = Set.copyOf(new Pins(repository).places(typed));
        Function<ChangedFile, Stream<String>> names = file -> Stream.of(file.path(), file.oldPath())
                .flatMap(path -> Stream.concat(Stream.of(path, ""), Listing.foldersOf(path).stream()));
        Set<String> changed = files.stream().flatMap(names).collect(toSet());
        for (String place : places) {
            if (!changed.contains(place) && !Files.exists(root().resolve(place), LinkOption.NOFOLLOW_LINKS)) {
                throw PrecedentException.badInput(
                        "There is no file or folder \"%s\".".formatted(Words.shorten(place, 120)));
            }
        }
        return files.stream()
                .filter(file -> names.apply(file).anyMatch(places::contains))
                .toList();
    }

    private Optional<String> commit(String name) {
        return Optional.of(git.attempt("rev-parse", "--quiet", "--verify", "--end-of-options", name + "^{commit}"))
                .filter(Git.Output::succeeded)
                .map(Git.Output::line);
    }

    private Optional<String> rulesIn(String commit) {
        return JudgedText.inTree(git, commit, SharedRule.FILE)
                .or(() -> git.attempt("ls-tree", "-rz", "--name-only", commit).entries().stream()
                        .filter(SharedRule.FILE::equalsIgnoreCase)
                        .findFirst()
                        .flatMap(path -> JudgedText.inTree(git, commit, path)));
    }

    private boolean isShallow() {
        return git.run("rev-parse", "--is-shallow-repository").equals("true");
    }
}
