package dev.precedent.model.project;

import dev.precedent.model.Id;
import dev.precedent.model.ProjectId;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The record that a clone belongs to a project.
///
/// @param checkout the clone as it last was
/// @param formerIds the projects that this one has taken in
/// @param inheritedAt when it took in one that knew its clones by their root commit alone
/// @param apart whether a person parted it from the other clones of its remote
public record Enrolment(
        String enrolmentId,
        ProjectId project,
        Clone checkout,
        List<ProjectId> formerIds,
        @Nullable Instant inheritedAt,
        boolean apart,
        Instant at) {

    public static Enrolment of(Clone clone, ProjectId project, boolean apart, Instant at) {
        String id = Id.derivedValue(clone.home(), clone.folder(), project.value());
        return new Enrolment(id, project, clone, List.of(), null, apart, at);
    }

    public Enrolment joinedTo(ProjectId other) {
        List<ProjectId> former = Stream.concat(formerIds.stream(), Stream.of(project))
                .filter(id -> !id.equals(other))
                .distinct()
                .toList();
        return new Enrolment(enrolmentId, other, checkout, former, inheritedAt, false, at);
    }

    public boolean accountsFor(ProjectId id) {
        return project.equals(id) || formerIds.contains(id);
    }
}
