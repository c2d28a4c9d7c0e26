package dev.precedent.model.project;

import dev.precedent.model.AgentId;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/// What a project's `precedent.yaml` says.
///
/// @param checks shell commands, run in order in the worktree
/// @param link ignored paths that the checks need in the worktree
/// @param requiredDocs files, folders or globs for each agent
/// @param checkTimeout how long one check may take
public record ProjectConfig(
        List<String> checks,
        List<String> link,
        Map<AgentId, List<String>> requiredDocs,
        Duration checkTimeout,
        Confinement confinement) {
    public static final String FILE_NAME = "precedent.yaml";
    public static final ProjectConfig EMPTY = new ProjectConfig(List.of(), List.of(), Map.of(), Duration.ofMinutes(10));

    public ProjectConfig(
            List<String> checks, List<String> link, Map<AgentId, List<String>> requiredDocs, Duration checkTimeout) {
        this(checks, link, requiredDocs, checkTimeout, Confinement.STRICT);
    }
}
