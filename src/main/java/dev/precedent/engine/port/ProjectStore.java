package dev.precedent.engine.port;

import dev.precedent.model.ProjectId;
import dev.precedent.model.project.Enrolment;
import java.util.List;

/// Which clone belongs to which project, for the whole database.
public interface ProjectStore {
    /// Newest first.
    List<Enrolment> enrolments();

    /// All of them or none.
    void save(List<Enrolment> enrolments);

    List<ProjectId> withDecisions();

    boolean hasRunsOrDecisions(ProjectId project);

    boolean hasRunGoingOn(ProjectId project);

    /// Gives all that one project has stored to another. Until that is complete, the first still
    /// [has runs or decisions][#hasRunsOrDecisions], and doing it again finishes it.
    void move(ProjectId from, ProjectId to);
}
