package dev.precedent.engine.port;

import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.LineSelection;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/// The developer's files and how they differ from git's, for guards to judge. Nothing here needs a service.
public interface LocalChanges {
    Path root();

    /// Names by which this checkout is known on this machine, the surest first: its git folder, then its remote.
    List<String> marks();

    /// The one that all the repository's worktrees share.
    String gitFolder();

    FileHistory history();

    /// Whether a commit that led to this checkout had some text in the rules file.
    boolean everShared(String text);

    Changeset select(LineSelection selection);

    /// The plain spelling of a path that is absolute or from the root.
    String fromRoot(String typed);

    /// A file's text with `\n` line ends, or nothing if there is none or it is not text.
    Optional<String> text(String path);

    /// Gives a file a new text, keeping its line ends, byte-order mark and mode.
    ///
    /// @param old the text that it must still have
    void rewrite(String path, String old, String text);

    /// The files to judge, and the rules file that the change must not be able to edit.
    ///
    /// @param merged during a merge, the files as they differ from each further parent
    /// @param baseRules the text of [SharedRule#FILE] in what they are compared with
    record Changeset(List<ChangedFile> files, List<List<ChangedFile>> merged, Optional<String> baseRules) {}
}
