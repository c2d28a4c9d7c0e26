package dev.precedent.engine.api;

import dev.precedent.model.ProjectId;
import java.util.List;
import java.util.Optional;

/// The project that a checkout belongs to, and those that it may be one with.
public interface Projects {
    /// The projects that began with the same commit, or have the same remote, and are kept apart.
    List<Relative> relatives();

    /// Resolves the id of any project in the database, or a unique prefix of one.
    ProjectId resolve(String reference);

    /// Makes this project, with its clones and all that it has stored, part of another. Open the checkout anew
    /// afterwards.
    void join(ProjectId other);

    /// Makes this clone a new project, with nothing stored. Open the checkout anew afterwards.
    ProjectId leave();

    /// The offer to make to a person, if there is a relative.
    default Optional<String> offer() {
        return relatives().stream()
                .findFirst()
                .map(other ->
                        "This repository is related to %s, whose knowledge is kept apart. If they are one project, run `precedent project join %s`."
                                .formatted(other.address(), other.projectId().abbreviated()));
    }

    /// Another project.
    ///
    /// @param address its remote, or else its folder
    record Relative(ProjectId projectId, String address) {}
}
