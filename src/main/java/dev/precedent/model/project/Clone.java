package dev.precedent.model.project;

import java.time.Instant;

/// What git says of where a checkout came from. Linked worktrees are one clone.
///
/// @param home tells this data folder from a teammate's
/// @param folder its git folder
/// @param madeAt when that folder was made, which tells it from an earlier clone at the same path
/// @param rootCommit empty in a shallow clone
/// @param address its remote without scheme or login; with none on a server, the folder that it all began in
/// @param hosted whether that address is on a server
public record Clone(
        String home, String folder, Instant madeAt, String rootCommit, String head, String address, boolean hosted) {

    public boolean liesWhere(Clone other) {
        return home.equals(other.home) && folder.equals(other.folder);
    }

    public boolean beganLike(Clone other) {
        return !rootCommit.isEmpty() && rootCommit.equals(other.rootCommit);
    }
}
