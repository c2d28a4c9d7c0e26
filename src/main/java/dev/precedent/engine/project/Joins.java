package dev.precedent.engine.project;

import dev.precedent.engine.port.ProjectStore;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.ProjectId;
import dev.precedent.model.project.Enrolment;
import java.util.List;
import java.util.stream.Stream;

/// Makes one project part of another.
///
/// A join is recorded first and carried out after. Every opening carries out what is left, so one that is killed is
/// finished, and what an older backup or an open window later stores under the former id follows too.
public record Joins(ProjectStore store) {
    /// A process that opened the project before it was joined no longer sees its rules or guards.
    public void requireUnjoined(ProjectId project) {
        if (store.enrolments().stream().anyMatch(other -> other.formerIds().contains(project))) {
            throw PrecedentException.conflict("This project has been joined to another. Restart Precedent to go on.");
        }
    }

    void record(ProjectId project, ProjectId other) {
        List<Enrolment> moved =
                clonesIn(project).map(clone -> clone.joinedTo(other)).toList();
        if (!moved.isEmpty()) {
            store.save(moved);
        }
    }

    /// Moves into a project what is still stored under its former ids.
    void finish(ProjectId project) {
        clonesIn(project)
                .flatMap(clone -> clone.formerIds().stream())
                .distinct()
                .filter(former -> store.hasRunsOrDecisions(former) && !store.hasRunGoingOn(former))
                .forEach(former -> store.move(former, project));
    }

    private Stream<Enrolment> clonesIn(ProjectId project) {
        return store.enrolments().stream().filter(clone -> clone.project().equals(project));
    }
}
