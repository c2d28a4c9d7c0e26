package dev.precedent.model.turn;

import java.util.List;

/// What a client reports, in the terms that all have in common.
///
/// @param session the conversation
/// @param subagent an empty string for its main agent; another has a context of its own
/// @param command what a shell tool ran, or an empty string; it is never stored
/// @param paths those that a tool is known to have read or written, absolute or from the root
/// @param heard whether the client passes on what is said in reply
public record HookEvent(
        Editor editor,
        Kind kind,
        String session,
        String subagent,
        String prompt,
        String command,
        List<String> paths,
        boolean heard) {
    /// What happened.
    public enum Kind {
        /// The agent starts with an empty context, or its context has been cut down.
        FORGOT,
        PROMPTED,
        READ,
        /// A tool ran that may have changed files.
        ACTED,
        STOPPING,
        /// The session was closed, perhaps in the middle of a turn.
        ENDED
    }
}
