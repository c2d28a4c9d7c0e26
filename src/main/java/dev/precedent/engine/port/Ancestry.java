package dev.precedent.engine.port;

import dev.precedent.model.ProjectId;
import dev.precedent.model.project.Clone;
import java.time.Instant;
import java.util.List;

/// What a checkout's git can tell of the repository that it is a clone of.
public interface Ancestry {
    Clone describe();

    /// The ids that git alone gives it, and that format 1 stores under: its root commit, and one from its remote for a
    /// shallow clone. The first is the one that it goes by now.
    List<ProjectId> plainIds();

    /// When its git folder was made.
    Instant madeAt();

    /// Also one that an amend or a rebase has replaced.
    boolean hasCommit(String id);

    /// Whether this machine has no such folder.
    boolean isGone(Clone other);
}
