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
        Optional<Enrolment> own = kinship.own();
        List<ProjectId> inherited = kinship.hasRival() ? List.of() : unclaimed(kinship);
        ProjectId project = own.or(kinship::sibling)
                .map(Enrolment::project)
                .or(() -> inherited.stream().findFirst())
                .orElseGet(() -> newId(kinship));
        boolean newRemote = own.filter(was -> !was.checkout().address().equals(self.address()))
                .isPresent();
        var enrolment = new Enrolment(
                own.map(Enrolment::enrolmentId).orElseGet(() -> enrolmentId(self, project)),
                project,
                self,
                Stream.concat(own.stream().flatMap(was -> was.formerIds().stream()), inherited.stream())
                        .filter(id -> !id.equals(project))
                        .toList(),
                inherited.isEmpty() ? own.map(Enrolment::inheritedAt).orElse(null) : now(),
                own.map(Enrolment::apart).orElse(false) && !newRemote,
                now());
        if (!own.map(Enrolment::checkout).equals(Optional.of(self)) || !inherited.isEmpty()) {
            store.save(List.of(enrolment));
        }
        ProjectId found = unite(project, new Kinship(ancestry, self, store.enrolments()));
        gather(found);
        if (newRemote
                && kinship.known().stream()
                                .filter(other -> other.project().equals(project))
                                .count()
                        > 1) {
            progress.say(
                    "This clone has a new remote, and still shares with its project's other clones. If it is another product, run `precedent project leave`.");
        }
        if (!store.hasRunsOrDecisions(found)
                || (kinship.hasRival() && !unclaimed(kinship).isEmpty())) {
            seenFrom(found).offer().ifPresent(progress::say);
        }
        return found;
    }

    /// The use cases, for the project that the checkout was opened as.
    public Projects seenFrom(ProjectId project) {
        return new Projects() {
            @Override
            public List<Relative> relatives() {
                return relativesOf(project);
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

    /// Backups of two homes can bring one repository together under two ids.
    private ProjectId unite(ProjectId project, Kinship kinship) {
        Optional<ProjectId> successor = kinship.successorOf(project);
        successor.ifPresent(other -> enrolAll(project, other));
        ProjectId current = successor.orElse(project);
        ProjectId byRemote = remoteId(kinship.self());
        Optional<ProjectId> plain = kinship.underPlainId();
        if (plain.isEmpty() || store.hasRunGoingOn(byRemote)) {
            return current;
        }
        enrolAll(byRemote, plain.get());
        return current.equals(byRemote) ? plain.get() : current;
    }

    private List<Projects.Relative> relativesOf(ProjectId project) {
        Kinship kinship = kinship();
        var listed = new HashSet<>(List.of(project));
        return Stream.concat(
                        unclaimed(kinship).stream()
                                .map(id -> new Projects.Relative(id, "what an earlier release stored")),
                        kinship.relatives()
                                .map(other -> new Projects.Relative(
                                        other.project(),
                                        other.checkout().address().replaceFirst("[/\\\\]\\.git$", ""))))
                .filter(relative -> listed.add(relative.projectId()))
                .toList();
    }

    /// What format 1 stored for this repository, unless a clone has taken it.
    private List<ProjectId> unclaimed(Kinship kinship) {
        return ancestry.plainIds().stream()
                .filter(id -> isFree(id, kinship) && store.hasRunsOrDecisions(id))
                .toList();
    }

    private void join(ProjectId project, ProjectId other) {
        if (other.equals(project)) {
            return;
        }
        if (store.hasRunGoingOn(project)) {
            throw PrecedentException.conflict("A run of this project is still going. Wait for it, or cancel it.");
        }
        enrolAll(project, other);
        gather(other);
    }

    private void enrolAll(ProjectId project, ProjectId other) {
        List<Enrolment> members = store.enrolments().stream()
                .filter(member -> member.project().equals(project))
                .map(member -> member.joinedTo(other))
                .toList();
        if (!members.isEmpty()) {
            store.save(members);
        }
    }

    /// The old record stays, since it accounts for what the project has taken in. The newer one counts.
    private ProjectId leave() {
        Clone self = ancestry.describe();
        var project = new ProjectId(Id.randomValue());
        store.save(List.of(new Enrolment(enrolmentId(self, project), project, self, List.of(), null, true, now())));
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
        ProjectId usual =
                self.hosted() ? remoteId(self) : kinship.ancestry().plainIds().getFirst();
        return isFree(usual, kinship)
                ? usual
                : new ProjectId(Id.derivedValue(
                        self.home(), self.folder(), self.madeAt().toString()));
    }

    private static ProjectId remoteId(Clone self) {
        return new ProjectId(Id.derivedValue("remote", self.address()));
    }

    private List<ProjectId> startingWith(String prefix) {
        return Stream.concat(store.enrolments().stream().map(Enrolment::project), store.withDecisions().stream())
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

    private static String enrolmentId(Clone clone, ProjectId project) {
        return Id.derivedValue(clone.home(), clone.folder(), project.value());
    }

    private Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MILLIS);
    }
}
