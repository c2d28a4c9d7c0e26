package dev.precedent.engine.project;

import dev.precedent.engine.api.Projects;
import dev.precedent.engine.knowledge.References;
import dev.precedent.engine.port.Ancestry;
import dev.precedent.engine.port.ProjectStore;
import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.ProjectId;
import dev.precedent.model.project.Clone;
import dev.precedent.model.project.Enrolment;
import java.time.InstantSource;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;

/// What a person can see and change of the project that a checkout was opened as.
public record EnrolledProject(ProjectId project, ProjectStore store, Ancestry ancestry, InstantSource clock)
        implements Projects {
    @Override
    public List<Relative> relatives() {
        CloneRecognition kinship = CloneRecognition.of(ancestry, store);
        var listed = new HashSet<>(List.of(project));
        return Stream.concat(
                        kinship.unclaimed().stream().map(id -> new Relative(id, "what an earlier release stored")),
                        kinship.relatives()
                                .map(other -> new Relative(
                                        other.project(),
                                        other.checkout().address().replaceFirst("[/\\\\]\\.git$", ""))))
                .filter(relative -> listed.add(relative.projectId()))
                .toList();
    }

    @Override
    public ProjectId resolve(String reference) {
        return References.resolve(reference, "relative", "precedent project", this::startingWith, ProjectId::value);
    }

    @Override
    public void join(ProjectId other) {
        if (other.equals(project)) {
            return;
        }
        if (store.hasRunGoingOn(project)) {
            throw PrecedentException.conflict("A run of this project is still going. Wait for it, or cancel it.");
        }
        var joins = new Joins(store);
        joins.record(project, other);
        joins.finish(other);
    }

    /// The old record stays, since it accounts for what the project has taken in. The newer one counts.
    @Override
    public ProjectId leave() {
        var own = new ProjectId(Id.randomValue());
        Clone self = ancestry.describe();
        // Later clones of its remote come along, unless other clones of it stay behind.
        boolean apart = store.enrolments().stream()
                .map(Enrolment::checkout)
                .anyMatch(other -> !other.liesWhere(self) && other.address().equals(self.address()));
        store.save(List.of(Enrolment.of(self, own, apart, clock.instant())));
        return own;
    }

    private List<ProjectId> startingWith(String prefix) {
        return Stream.concat(store.enrolments().stream().map(Enrolment::project), store.withDecisions().stream())
                .distinct()
                .filter(id -> id.value().startsWith(prefix))
                .toList();
    }
}
