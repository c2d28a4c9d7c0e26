package dev.precedent.engine.port;

import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.turn.Turn;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/// Moments of a checkout's files, kept under the home. It writes nothing into `.git`.
public interface FileHistory {
    Turn.Moment now();

    /// The moment that any hook last saw, if one has.
    Optional<Turn.Moment> lastSeen();

    List<ChangedFile> between(String from, String to);

    /// The commit that a checkout, pull or merge has brought in since then, as opposed to one made since.
    Optional<String> broughtIn(Turn.Moment then, Turn.Moment now, Instant since);

    /// With its secrets masked, and without the files that are too large or are not for sharing.
    String diff(String from, String to, Set<String> paths);

    /// The rules file in a tree or a commit.
    Optional<String> rulesIn(String tree);

    /// All paths at that moment.
    List<String> files(String tree);

    /// Frees the space of all moments, if they have been kept for long.
    void clearIfOld();
}
