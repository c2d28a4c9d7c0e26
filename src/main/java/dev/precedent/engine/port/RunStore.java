package dev.precedent.engine.port;

import dev.precedent.engine.api.Runs;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.RunId;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// One project's runs and their events.
///
/// An active run belongs to one process by a lease, timed by the database's clock.
public interface RunStore {
    /// Stores a new run, leased to this process.
    void create(RunSummary run, Duration lease);

    /// Stores a run that went on elsewhere and has ended, unless it is there already.
    void addEnded(RunSummary run);

    /// Queues an ended run again, leased to this process, unless it has changed since `seen`.
    boolean reclaim(RunSummary seen, Duration lease);

    Lease renew(RunId run, Duration lease);

    /// Marks the run as running, at the given attempt.
    void markRunning(RunId run, int attempts);

    /// Ends a run that this process still holds; returns whether it did.
    boolean end(RunId run, Ending ending);

    /// Ends the active runs whose lease has expired as interrupted, with a last event that says so, and returns them.
    /// Just after an outage it ends none, because their holders have had no chance to renew.
    ///
    /// @param alive runs that are known to be going on
    List<RunSummary> interruptExpired(String message, Set<RunId> alive);

    /// Asks whichever process holds the run to stop, if it is still active.
    void requestCancel(RunId run);

    void setDisposition(RunId run, RunSummary.Disposition disposition);

    /// Marks a run as applied by the Apply of its follow-up, until it is given another disposition.
    void setAppliedWith(RunId run, RunId followUp);

    /// Appends an event. Appending the same one again changes nothing.
    ///
    /// @throws PrecedentException as a conflict if another has its place, so the run is no longer this process's
    void append(RecordedEvent event);

    /// Drops the prompts and replies of the runs that ended by then and cannot be resumed.
    Runs.Pruned prune(Instant endedBefore, Progress progress);

    Optional<RunSummary> find(RunId run);

    /// At most a few runs whose id starts with the prefix.
    List<RunId> startingWith(String prefix);

    /// Newest first.
    List<RunSummary> list(int offset, int limit);

    Optional<RunId> latestBy(String author);

    /// In sequence.
    List<RecordedEvent> events(RunId run);

    /// What a renewal found.
    enum Lease {
        HELD,
        CANCEL_REQUESTED,
        LOST
    }

    /// How a run ended, as its [RunSummary] will say.
    record Ending(
            RunStatus status,
            String message,
            PrecedentException.@Nullable Kind fault,
            int attempts,
            List<String> startFiles,
            List<String> changedFiles,
            Instant at) {}
}
