package dev.precedent.model.docs;

import java.util.List;

/// The app's own record of what an agent was sent of one doc.
///
/// @param path relative to the repository, or `agent-docs/<id>/guide.md` for a built-in guide
/// @param sha256 of the file's bytes
/// @param coverage the share of the doc that was sent word for word, from 0 to 1
/// @param passageHashes one per passage that bore on the task, to notice when it changes, wherever it has moved
public record Receipt(
        String path,
        String sha256,
        List<LineRange> ranges,
        double coverage,
        Mode mode,
        boolean builtIn,
        List<String> passageHashes) {
    /// How the doc reached the agent.
    public enum Mode {
        WHOLE,
        EXCERPTED,
        SUMMARISED
    }
}
