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

    /// The commits that a checkout, pull, merge or popped stash has brought in since then, as opposed to those made
    /// since.
    List<String> broughtIn(Turn.Moment then, Turn.Moment now, Instant since);

    boolean existedBefore(String path, Instant time);

    /// Each file's shortest way from one of the starts. Secrets are masked, and the files that are too large, no text
    /// or
    /// not for sharing are left out.
    String diff(List<String> starts, String to, Set<String> paths);

    /// The rules file in a tree or a commit.
    Optional<String> rulesIn(String tree);

    /// All paths at that moment.
    List<String> files(String tree);

    /// Frees the space of all moments, if they have been kept for long.
    void clearIfOld();
}
