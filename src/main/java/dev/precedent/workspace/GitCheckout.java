package dev.precedent.workspace;

import dev.precedent.engine.port.Ancestry;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.LocalChanges;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.engine.port.Worktree;
import dev.precedent.model.ProjectId;
import dev.precedent.model.RunId;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.diff.Patch;
import dev.precedent.model.project.Project;
import dev.precedent.model.run.Commit;
import dev.precedent.model.run.FoundFile;
import dev.precedent.model.run.Landing;
import dev.precedent.workspace.check.Bubblewrap;
import dev.precedent.workspace.find.FileFinder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/// The developer's repository. What Precedent keeps about it lies under the home, and nothing in its `.git`.
public final class GitCheckout implements Checkout {
    private final Repository repository;
    private final Project project;
    private final FileFinder finder;
    private final Originals originals;
    private final OwnEdits ownEdits;
    private final Worktrees worktrees;
    private final Applier applier;

    /// Opens the repository around `folder`.
    public GitCheckout(Path folder, Path home, Vocabulary vocabulary) {
        this(Repository.around(folder, home.toAbsolutePath().normalize()), vocabulary);
    }

    private GitCheckout(Repository repository, Vocabulary vocabulary) {
        this(
                repository,
                new GitAncestry(repository).plainIds().getFirst(),
                new FileFinder(repository.root(), vocabulary));
    }

    private GitCheckout(Repository repository, ProjectId id, FileFinder finder) {
        Path ownFolder = repository.home();
        this.repository = repository;
        this.project = new Project(id, repository.root());
        this.finder = finder;
        this.originals = new Originals(ownFolder);
        this.ownEdits = new OwnEdits(ownFolder);
        this.worktrees = new Worktrees(repository, originals, finder, ownFolder);
        this.applier = new Applier(repository, originals, ownFolder);
    }

    @Override
    public Project project() {
        return project;
    }

    @Override
    public Ancestry ancestry() {
        return new GitAncestry(repository);
    }

    @Override
    public Checkout in(ProjectId id) {
        return new GitCheckout(repository, id, finder);
    }

    @Override
    public String author() {
        return repository.author();
    }

    @Override
    public List<String> files() {
        return List.copyOf(repository.files().keySet());
    }

    @Override
    public List<FoundFile> find(String text, int limit) {
        return finder.find(repository.files(), text, limit);
    }

    @Override
    public List<Commit> history(String path, int limit) {
        return repository.history(path, limit);
    }

    @Override
    public Worktree createWorktree(RunId run, List<String> link) {
        return worktrees.create(run, link);
    }

    @Override
    public void markAsOwn(RunId run, String diff) {
        ownEdits.add(run, diff);
    }

    @Override
    public boolean isOwn(RunId run, String diff) {
        return ownEdits.contains(run, diff);
    }

    @Override
    public Optional<String> obstacleToConfinement() {
        return Bubblewrap.installed().obstacle();
    }

    @Override
    public void clearStaleWorktrees() {
        applier.finishInterrupted();
        worktrees.clearStale();
        originals.clearOld();
        ownEdits.clearOld();
        SecretVault.clearOld(repository.home());
    }

    @Override
    public List<String> pinnable(List<String> paths) {
        return new Pins(repository).of(paths);
    }

    @Override
    public List<String> filesAt(List<String> paths) {
        return new Pins(repository).filesAt(paths);
    }

    @Override
    public LocalChanges changes() {
        return new GitChanges(repository, null);
    }

    @Override
    public void land(Landing landing, List<Patch> patches, Consumer<List<ChangedFile>> gate) {
        applier.land(landing, patches, gate);
    }

    @Override
    public void reportLandings(Consumer<Landing> listener) {
        applier.report(listener);
    }

    @Override
    public boolean isReverted(String diff) {
        List<FileDiff> files = Diff.parse(diff).files();
        try {
            for (FileDiff file : files) {
                if (!isReverted(file)) {
                    return false;
                }
            }
            return !files.isEmpty();
        } catch (IOException | Worktree.Refused _) {
            // A file that can no longer be read shows nothing either way.
            return false;
        }
    }

    /// A file that was only deleted or moved is not read, since it need not be text.
    private boolean isReverted(FileDiff file) throws IOException {
        if (file.moved() && Files.exists(locate(file.path()))) {
            return false;
        }
        if (file.deleted() || (file.moved() && file.hunks().isEmpty())) {
            return Files.isRegularFile(locate(file.oldPath()));
        }
        var masking = new Masking(new SecretVault(repository));
        return Presence.of(file, read(file.oldPath()).map(text -> masking.hide(file.oldPath(), text)))
                == Presence.REVERTED;
    }

    private Path locate(String path) {
        return project.root().resolve(SafePaths.inside(project.root(), path));
    }

    private Optional<String> read(String path) throws IOException {
        Path file = locate(path);
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        ExactText.requireSmall(path, Files.size(file));
        return Optional.of(ExactText.of(path, Files.readAllBytes(file)).plain());
    }
}
