package dev.precedent.model.knowledge;

import dev.precedent.model.AgentId;
import dev.precedent.model.ProjectId;
import org.jspecify.annotations.Nullable;

/// Whose knowledge a decision is.
///
/// @param project null only for one that another program inserted without naming a project
/// @param allProjects whether it shows in every project
public record Placement(@Nullable ProjectId project, boolean allProjects, AgentId routedToAgent, RoutedBy routedBy) {
    /// Who chose the agent.
    public enum RoutedBy {
        MAKER,
        ROUTER,
        PERSON
    }

    public Placement withAllProjects(boolean value) {
        return new Placement(project, value, routedToAgent, routedBy);
    }

    public boolean showsIn(ProjectId other) {
        return allProjects || other.equals(project);
    }
}
