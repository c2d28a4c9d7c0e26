package dev.precedent.engine.api;

import dev.precedent.model.Progress;
import dev.precedent.model.RunId;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.TouchUp;
import java.time.Duration;
import java.util.List;

/// Starting runs, and what a developer does with them.
public interface Runs {
    /// Checks the task, the settings, the required docs, the trust and the model, and then queues the run in this
    /// process and returns. What fails those checks begins no run.
    RunSummary start(RunRequest request);

    /// The files that could be pinned to a task and whose path holds each word of a text, shortest first.
    List<String> filesLike(String text, int limit);

    /// Paths as a run would pin them. One that agents could not work on is bad input.
    List<String> pinnable(List<String> files);

    /// Runs a failed run's task again, bound to follow the note on its Failed verdict.
    RunSummary retry(RunId failed, String client);

    /// Starts a run on top of a finished run's change, with its history, its use of memory and its implementer. It
    /// says nothing for or against that run.
    ///
    /// @param files to pin, as in [RunRequest#files]
    RunSummary followUp(RunId earlier, String text, List<String> files, String client);

    /// Follows a run up with a person's own edit, and tries the guards and the checks again.
    RunSummary touchUp(RunId earlier, TouchUp edit);

    /// A file as it would be with the run's change applied, with stand-ins for its secrets.
    ///
    /// @throws PrecedentException as a conflict, if its lines are no longer where the run's diff has them
    String textAfter(RunId run, String path);

    /// Takes up an interrupted run, or one that a service's fault ended, from its last finished step. Refuses a
    /// teammate's.
    RunSummary resume(RunId run);

    /// Waits for the run to end, whichever process has it, or for the time to pass. Returns it as it then stands.
    Run await(RunId run, Duration limit);

    /// Stops the run within two seconds, whichever process has it. One that has ended stays as it is.
    Run cancel(RunId run);

    /// Applies the change to the checkout, wholly or not at all. Applying it again changes nothing. The runs that it
    /// follows up count as applied with it.
    Run apply(RunId run);

    /// Applies a change that no person has read, unless it alters the checks or their tests.
    Run applyUnread(RunId run);

    /// Takes an Apply back, wholly or not at all, and keeps later edits. Its runs are then pending again.
    Run undo(RunId run);

    Run discard(RunId run);

    /// Drops the prompts and replies of the runs that ended at least so long ago and cannot be resumed. They can still
    /// be shown, judged, retried and applied.
    Pruned prune(Duration age, Progress progress);

    Run get(RunId run);

    /// Newest first.
    List<RunSummary> list(int offset, int limit);

    /// The run that an id, a unique prefix of one, or `last` names.
    RunId resolve(String reference);

    /// How many runs were pruned, and by how much their events shrank.
    record Pruned(int runs, long bytes) {}
}
