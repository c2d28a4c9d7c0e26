package dev.precedent.engine.port;

import dev.precedent.model.ProjectId;
import dev.precedent.model.RunId;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.Patch;
import dev.precedent.model.project.Project;
import dev.precedent.model.run.Commit;
import dev.precedent.model.run.FoundFile;
import dev.precedent.model.run.Landing;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/// The developer's own repository. Only [#land] writes to it. Paths are relative and use forward slashes.
public interface Checkout {
    /// Until it is put [#in] a project, it goes by the first of its plain ids.
    Project project();

    Ancestry ancestry();

    /// The same checkout, as a clone of that project.
    Checkout in(ProjectId id);

    /// Who git says the developer is.
    String author();

    /// Every file that git tracks or would track. Ignored files are never among them.
    List<String> files();

    /// The files that bear on a text, best first, without their history. A file that the text names comes first.
    List<FoundFile> find(String text, int limit);

    /// A file's latest commits, newest first.
    List<Commit> history(String path, int limit);

    /// A private copy of the files as they are now, uncommitted edits included.
    ///
    /// @param link ignored paths to make available in it
    Worktree createWorktree(RunId run, List<String> link);

    /// Remembers that this edit of the run was made in this home.
    void markAsOwn(RunId run, String diff);

    /// Whether [#markAsOwn] was lately told of this very edit.
    boolean isOwn(RunId run, String diff);

    /// Why this machine cannot confine a worktree's checks, as the end of a sentence; nothing if it can.
    Optional<String> obstacleToConfinement();

    /// Removes the worktrees that dead processes left behind.
    void clearStaleWorktrees();

    /// The plain spelling of files that a person pins to a task, given from the root or as absolute paths.
    ///
    /// @throws PrecedentException as bad input, for one that agents could not work on
    List<String> pinnable(List<String> paths);

    /// The plain spelling of paths, given likewise, with each folder's files in its place. Nothing is read.
    List<String> filesAt(List<String> paths);

    LocalChanges changes();

    /// Makes these patches in the files in turn, wholly or not at all, and leaves the index and the branches alone.
    ///
    /// @param gate is shown the files as they would be, and throws to keep them as they are
    /// @throws PrecedentException as a conflict that names the files
    void land(Landing landing, List<Patch> patches, Consumer<List<ChangedFile>> gate);

    default void land(Landing landing, List<Patch> patches) {
        land(landing, patches, _ -> {});
    }

    /// Lands the diff of a run that follows none up.
    default void apply(RunId run, String diff) {
        land(new Landing(run, List.of(), true), List.of(Patch.of(diff)));
    }

    /// Names each Apply and Undo that any process has made here, at every call until a listener has returned from it.
    /// Until then, making it again changes nothing.
    void reportLandings(Consumer<Landing> listener);

    /// Whether the files are again as they were before this change, as far as the change's own lines go.
    boolean isReverted(String diff);
}
