package dev.precedent.engine.project;

import dev.precedent.engine.port.Ancestry;
import dev.precedent.engine.port.ProjectStore;
import dev.precedent.model.Id;
import dev.precedent.model.Progress;
import dev.precedent.model.ProjectId;
import dev.precedent.model.project.Clone;
import dev.precedent.model.project.Enrolment;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// Finds the project that a checkout belongs to, and records that it does.
public record Enroller(ProjectStore store, Ancestry ancestry, InstantSource clock) {
    /// The project may be a new one. Where it is in doubt, `progress` hears what a person can do.
    public ProjectId enrol(Progress progress) {
        CloneRecognition kinship = CloneRecognition.of(ancestry, store);
        boolean contested = kinship.hasRival() && !kinship.unclaimed().isEmpty();
        ProjectId project =
                unite(record(kinship, contested ? List.of() : kinship.unclaimed()), kinship.refreshed(store));
        new Joins(store).finish(project);
        if (kinship.hasNewRemote() && kinship.clonesIn(project) > 1) {
            progress.say(
                    "This clone has a new remote, and still shares with its project's other clones. If it is another product, run `precedent project leave`.");
        }
        if (contested || (!kinship.known().isEmpty() && !store.hasRunsOrDecisions(project))) {
            new EnrolledProject(project, store, ancestry, clock).offer().ifPresent(progress::say);
        }
        return project;
    }

    /// @param inherited what format 1 stored, which the project takes in
    private ProjectId record(CloneRecognition kinship, List<ProjectId> inherited) {
        Clone self = kinship.self();
        Optional<Enrolment> own = kinship.own();
        ProjectId project = own.or(kinship::sibling)
                .map(Enrolment::project)
                .or(() -> inherited.stream().findFirst())
                .orElseGet(() -> newId(kinship));
        if (inherited.isEmpty() && own.map(Enrolment::checkout).equals(Optional.of(self))) {
            return project;
        }
        Instant now = clock.instant();
        Enrolment was = own.orElseGet(() -> Enrolment.of(self, project, false, now));
        store.save(List.of(new Enrolment(
                was.enrolmentId(),
                project,
                self,
                Stream.concat(was.formerIds().stream(), inherited.stream().filter(id -> !id.equals(project)))
                        .toList(),
                inherited.isEmpty() ? was.inheritedAt() : now,
                was.apart() && !kinship.hasNewRemote(),
                now)));
        return project;
    }

    /// Backups of two homes can bring one repository together under two ids.
    private ProjectId unite(ProjectId project, CloneRecognition kinship) {
        var joins = new Joins(store);
        Optional<ProjectId> successor = kinship.successorOf(project);
        successor.ifPresent(other -> joins.record(project, other));
        ProjectId current = successor.orElse(project);
        ProjectId byRemote = remoteId(kinship.self());
        Optional<ProjectId> plain = kinship.underPlainId();
        if (plain.isEmpty() || store.hasRunGoingOn(byRemote)) {
            return current;
        }
        joins.record(byRemote, plain.get());
        return current.equals(byRemote) ? plain.get() : current;
    }

    /// The same in every home where it can be, so that two people's backups meet in one project.
    private ProjectId newId(CloneRecognition kinship) {
        Clone self = kinship.self();
        ProjectId usual = self.hosted() ? remoteId(self) : ancestry.plainIds().getFirst();
        return kinship.known().stream().noneMatch(other -> other.accountsFor(usual))
                ? usual
                : new ProjectId(Id.derivedValue(
                        self.home(), self.folder(), self.madeAt().toString()));
    }

    private static ProjectId remoteId(Clone self) {
        return new ProjectId(Id.derivedValue("remote", self.address()));
    }
}
