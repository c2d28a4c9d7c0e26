package dev.precedent.engine.api;

import dev.precedent.model.AgentId;
import dev.precedent.model.project.Project;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.model.project.Roster;
import java.util.List;

/// A repository's `precedent.yaml` and agents, read afresh at every call so that edits need no restart.
public interface ProjectSettings {
    Project project();

    ProjectConfig config();

    Roster roster();

    /// Whether a person on this machine has trusted the checks as they now stand. Having none counts as trusted.
    boolean trusted();

    /// Says whether these checks would be confined on this machine, and what is loosened.
    String describeConfinement(ProjectConfig shown);

    /// Trusts exactly the checks, links and confinement that the person was shown.
    void trust(ProjectConfig shown);

    /// Looks at the repository and proposes a `precedent.yaml`. Writes nothing.
    Proposal propose();

    /// Writes the proposal, unless there is a `precedent.yaml` already; returns whether it did.
    boolean write(Proposal proposal);

    /// Changes one agent's required docs in `precedent.yaml`, and leaves the rest of the file as it is.
    void setRequiredDocs(AgentId agent, List<String> docs);

    /// Tasks worth trying first, from the `suggestedTasks` key.
    List<String> suggestedTasks();

    /// What `init` found.
    ///
    /// @param yaml the file as it would be written
    /// @param adrFolders folders of decision records that could be imported
    /// @param rulesFiles the rules files found, which apply without being listed
    /// @param exists whether there is a `precedent.yaml` already
    record Proposal(
            ProjectConfig config, String yaml, List<String> adrFolders, List<String> rulesFiles, boolean exists) {}
}
