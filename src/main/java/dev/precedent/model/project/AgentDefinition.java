package dev.precedent.model.project;

import dev.precedent.model.AgentId;
import dev.precedent.model.Glob;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// An agent, as its `agent-docs/<id>/agent.md` describes it.
///
/// @param examples tasks typical of it; the first teaches the orchestrator, and all teach the router
/// @param files the files that belong to it
/// @param requiredDocs files, folders or globs of the repository that it must read
/// @param role the text under the front matter: its system message
/// @param guide the `guide.md` beside it, if there is one
public record AgentDefinition(
        AgentId id,
        String domain,
        String description,
        List<String> examples,
        List<Glob> files,
        List<String> requiredDocs,
        String role,
        @Nullable Guide guide) {
    /// An agent's own short guide. It carries its text because a built-in one is not in the repository.
    public record Guide(String path, String text, boolean builtIn) {}
}
