package dev.precedent.engine.port;

import dev.precedent.model.project.Confinement;
import dev.precedent.model.run.CheckResult;
import dev.precedent.model.run.FoundFile;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/// A run's private copy of the repository. Closing it removes it.
///
/// Its paths may come from a model: one that leaves the worktree, passes through a link, enters `.git` or a submodule,
/// is ignored by git or is left out of a sparse checkout is refused with [Refused], as is a likely secret. A file that
/// is binary, not UTF-8 or too large can only be deleted or moved.
///
/// In every text and diff that it gives or takes, a stand-in has the place of each password, key or token.
public interface Worktree extends AutoCloseable {
    /// The id of the git tree that it started from.
    String base();

    /// The repository's files, as the run has left them so far.
    List<String> files();

    /// As [Checkout#find], among the files that there were when the run began.
    List<FoundFile> find(String text, int limit);

    /// A file's text with `\n` line ends and no byte-order mark, or nothing if there is no such file.
    Optional<String> read(String path);

    /// Creates or replaces a file, keeping the line ends, byte-order mark and mode that it had.
    void write(String path, String text);

    /// Deletes a file.
    void delete(String path);

    /// Gives a file a path that is free, keeping its bytes and its mode.
    void move(String from, String to);

    /// Puts a path back as it is in the base, where it may not exist.
    void revert(String path);

    /// The files as they are now. It follows later changes.
    CodeBase current();

    /// The source files that have a declared name, but that agents cannot read, being too large, not UTF-8, or holding
    /// a private key.
    List<String> unreadableWith(String name);

    /// The files as they are in the base.
    CodeBase original();

    /// What has changed since the last call, or since [#restore], as a diff for [#advance].
    String checkpoint();

    /// Applies a diff on top of what has changed so far.
    void advance(String diff);

    /// Takes a diff back out of the files as they are now.
    void retreat(String diff);

    /// What agents have changed since the base, with each move as a rename. What the checks wrote is left out.
    String diff();

    /// Goes back to the base, and then applies a diff that this or an earlier worktree made, which may be empty.
    void restore(String diff);

    /// Runs a trusted check. The time limit, or an interrupt, ends its whole process tree.
    /// Likely secrets in its output are masked.
    CheckResult run(String command, Duration limit, Confinement confinement);

    /// Likewise, with nothing loosened.
    default CheckResult run(String command, Duration limit) {
        return run(command, limit, Confinement.STRICT);
    }

    @Override
    void close();

    /// A path or file that agents may not touch. The message says why.
    final class Refused extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public Refused(String message) {
            super(message);
        }
    }
}
