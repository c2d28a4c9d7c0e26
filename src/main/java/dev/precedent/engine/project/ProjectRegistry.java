package dev.precedent.engine.project;

import dev.precedent.engine.api.Projects;
import dev.precedent.engine.knowledge.References;
import dev.precedent.engine.port.Ancestry;
import dev.precedent.engine.port.ProjectStore;
import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.ProjectId;
import dev.precedent.model.project.Clone;
import dev.precedent.model.project.Enrolment;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// Enrols a checkout in a project, and joins and parts projects.
///
/// A join is recorded first and carried out after. Every opening carries out what is left, so one that is killed is
/// finished, and what an older backup or an open window later stores under the former id follows too.
public record ProjectRegistry(ProjectStore store, Ancestry ancestry, InstantSource clock) {
    /// The project that the checkout belongs to, which may be a new one. While that is empty, a relative is offered.
    public ProjectId enrol(Progress progress) {
        Kinship kinship = kinship();
        Clone self = kinship.self();
        List<ProjectId> unclaimed = ancestry.plainIds().stream()
                .filter(id -> isFree(id, kinship) && store.hasRunsOrDecisions(id))
                .toList();
        Optional<Enrolment> own = kinship.own();
        ProjectId project = own.or(kinship::sibling)
                .map(Enrolment::project)
                .or(() -> unclaimed.stream().findFirst())
                .orElseGet(() -> newId(kinship));
        if (!own.map(Enrolment::checkout).equals(Optional.of(self)) || !unclaimed.isEmpty()) {
            store.save(List.of(new Enrolment(
                    own.map(Enrolment::enrolmentId).orElseGet(() -> enrolmentId(self, project)),
                    project,
                    self,
                    without(project, own.map(Enrolment::formerIds).orElse(List.of()), unclaimed),
                    unclaimed.isEmpty() ? own.map(Enrolment::inheritedAt).orElse(null) : now(),
                    now())));
        }
        gather(project);
        if (!store.hasRunsOrDecisions(project) && !kinship.known().isEmpty()) {
            seenFrom(project).offer().ifPresent(progress::say);
        }
        return project;
    }

    /// The use cases, for the project that the checkout was opened as.
    public Projects seenFrom(ProjectId project) {
        return new Projects() {
            @Override
            public List<Relative> relatives() {
                var listed = new HashSet<>(List.of(project));
                return kinship()
                        .relatives()
                        .filter(other -> listed.add(other.project()))
                        .map(other -> new Relative(
                                other.project(), other.checkout().address().replaceFirst("[/\\\\]\\.git$", "")))
                        .toList();
            }

            @Override
            public ProjectId resolve(String reference) {
                return References.resolve(
                        reference,
                        "relative",
                        "precedent project",
                        ProjectRegistry.this::startingWith,
                        ProjectId::value);
            }

            @Override
            public void join(ProjectId other) {
                ProjectRegistry.this.join(project, other);
            }

            @Override
            public ProjectId leave() {
                return ProjectRegistry.this.leave();
            }
        };
    }

    /// A process that opened the project earlier no longer sees its rules or guards.
    public void requireUnjoined(ProjectId project) {
        if (store.enrolments().stream().anyMatch(other -> other.formerIds().contains(project))) {
            throw PrecedentException.conflict("This project has been joined to another. Restart Precedent to go on.");
        }
    }

    private void join(ProjectId project, ProjectId other) {
        if (other.equals(project)) {
            return;
        }
        if (store.hasRunGoingOn(project)) {
            throw PrecedentException.conflict("A run of this project is still going. Wait for it, or cancel it.");
        }
        store.save(store.enrolments().stream()
                .filter(member -> member.project().equals(project))
                .map(member -> new Enrolment(
                        member.enrolmentId(),
                        other,
                        member.checkout(),
                        without(other, member.formerIds(), List.of(project)),
                        member.inheritedAt(),
                        member.at()))
                .toList());
        gather(other);
    }

    /// The old record stays, since it accounts for what the project has taken in. The newer one counts.
    private ProjectId leave() {
        Clone self = ancestry.describe();
        var project = new ProjectId(Id.randomValue());
        store.save(List.of(new Enrolment(enrolmentId(self, project), project, self, List.of(), null, now())));
        return project;
    }

    private void gather(ProjectId project) {
        store.enrolments().stream()
                .filter(member -> member.project().equals(project))
                .flatMap(member -> member.formerIds().stream())
                .distinct()
                .filter(former -> store.hasRunsOrDecisions(former) && !store.hasRunGoingOn(former))
                .forEach(former -> store.move(former, project));
    }

    /// The same in every home where it can be, so that two people's backups meet in one project.
    private static ProjectId newId(Kinship kinship) {
        Clone self = kinship.self();
        ProjectId usual = self.hosted()
                ? new ProjectId(Id.derivedValue("remote", self.address()))
                : kinship.ancestry().plainIds().getFirst();
        return isFree(usual, kinship)
                ? usual
                : new ProjectId(Id.derivedValue(
                        self.home(), self.folder(), self.madeAt().toString()));
    }

    private List<ProjectId> startingWith(String prefix) {
        return store.enrolments().stream()
                .map(Enrolment::project)
                .distinct()
                .filter(id -> id.value().startsWith(prefix))
                .toList();
    }

    private Kinship kinship() {
        return new Kinship(ancestry, ancestry.describe(), store.enrolments());
    }

    private static boolean isFree(ProjectId id, Kinship kinship) {
        return kinship.known().stream().noneMatch(other -> other.accountsFor(id));
    }

    private static List<ProjectId> without(ProjectId project, List<ProjectId> these, List<ProjectId> those) {
        return Stream.concat(these.stream(), those.stream())
                .filter(id -> !id.equals(project))
                .distinct()
                .toList();
    }

    private static String enrolmentId(Clone clone, ProjectId project) {
        return Id.derivedValue(clone.home(), clone.folder(), project.value());
    }

    private Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MILLIS);
    }
}
