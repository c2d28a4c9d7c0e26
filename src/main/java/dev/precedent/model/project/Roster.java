package dev.precedent.model.project;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.AgentId;
import dev.precedent.model.PrecedentException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/// The agents of one project: the built-in ones, as added to and overridden by its own `agent-docs/`.
public record Roster(List<AgentDefinition> agents) {
    public List<AgentDefinition> experts() {
        return agents.stream().filter(agent -> !agent.id().isStage()).toList();
    }

    public Optional<AgentDefinition> find(AgentId id) {
        return agents.stream()
                .filter(agent -> agent.id().value().equalsIgnoreCase(id.value().strip()))
                .findFirst();
    }

    public AgentDefinition require(AgentId id) {
        return find(id).orElseThrow(() ->
                PrecedentException.notFound("There is no agent named \"%s\". Choose one of: %s."
                        .formatted(
                                id,
                                agents.stream().map(agent -> agent.id().value()).collect(joining(", ")))));
    }

    /// The expert that a file belongs to. Of several, a glob that names the file's kind beats one that takes a
    /// whole folder, and then the longer glob wins: `components/Button.scss` is a stylesheet first.
    public Optional<AgentDefinition> owner(String path) {
        record Claim(AgentDefinition expert, String glob) {}
        return experts().stream()
                .flatMap(expert -> expert.files().stream()
                        .filter(glob -> glob.matches(path))
                        .map(glob -> new Claim(expert, glob.pattern())))
                .max(Comparator.comparing((Claim claim) ->
                                !claim.glob().endsWith("*") && !claim.glob().endsWith("/"))
                        .thenComparingInt(claim ->
                                claim.glob().replaceAll("\\{[^}]*}|\\*", "").length()))
                .map(Claim::expert);
    }
}
