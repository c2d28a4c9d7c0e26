package dev.precedent.engine.project;

import dev.precedent.engine.port.Ancestry;
import dev.precedent.engine.port.ProjectStore;
import dev.precedent.model.ProjectId;
import dev.precedent.model.project.Clone;
import dev.precedent.model.project.Enrolment;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// Recognises a clone among those that are on record. A common first commit is not enough, since forks and the products
/// of one template have that too.
///
/// @param unclaimed the ids under which format 1 stored something for this repository that no clone has taken
record CloneRecognition(Ancestry ancestry, Clone self, List<Enrolment> known, List<ProjectId> unclaimed) {
    static CloneRecognition of(Ancestry ancestry, ProjectStore store) {
        List<Enrolment> known = store.enrolments();
        List<ProjectId> unclaimed = ancestry.plainIds().stream()
                .filter(id -> known.stream().noneMatch(other -> other.accountsFor(id)) && store.hasRunsOrDecisions(id))
                .toList();
        return new CloneRecognition(ancestry, ancestry.describe(), known, unclaimed);
    }

    CloneRecognition refreshed(ProjectStore store) {
        return new CloneRecognition(ancestry, self, store.enrolments(), unclaimed);
    }

    boolean hasNewRemote() {
        return own().filter(was -> !was.checkout().address().equals(self.address()))
                .isPresent();
    }

    long clonesIn(ProjectId project) {
        return known.stream().filter(other -> other.project().equals(project)).count();
    }

    /// This very clone's record, whatever has since happened to its history or its remote.
    Optional<Enrolment> own() {
        return first(other -> self.liesWhere(other.checkout())
                        && (self.madeAt().equals(other.checkout().madeAt()) || hasHeadOf(other.checkout())))
                .or(() -> first(other -> self.home().equals(other.checkout().home())
                        && self.madeAt().equals(other.checkout().madeAt())
                        && ancestry.isGone(other.checkout())));
    }

    /// The record of a clone of the same repository.
    Optional<Enrolment> sibling() {
        return first(other -> !other.apart() && hasSameSource(other.checkout()))
                .or(() -> first(this::sharedAllAlong))
                .or(() -> first(other -> wasMovedFrom(other.checkout())));
    }

    /// The project that has taken this one in, which a restored backup's record may not know.
    Optional<ProjectId> successorOf(ProjectId project) {
        return first(other -> other.formerIds().contains(project)).map(Enrolment::project);
    }

    /// The project of a clone of the same remote that still goes by its root commit, as in format 1.
    Optional<ProjectId> underPlainId() {
        return first(other -> !other.apart()
                        && self.hosted()
                        && hasSameSource(other.checkout())
                        && ancestry.plainIds().contains(other.project()))
                .map(Enrolment::project);
    }

    /// Whether a relative with another remote could as well have stored what lies under their common root commit.
    boolean hasRival() {
        return relatives()
                .anyMatch(other -> !other.checkout().address().equals(self.address())
                        && own().map(Enrolment::project)
                                .filter(other.project()::equals)
                                .isEmpty());
    }

    Stream<Enrolment> relatives() {
        return known.stream().filter(other -> self.beganLike(other.checkout()) || hasSameSource(other.checkout()));
    }

    /// A folder, unlike an address on a server, may since have been given to another repository.
    private boolean hasSameSource(Clone other) {
        return self.address().equals(other.address())
                && (self.hosted()
                        || self.beganLike(other)
                        || self.rootCommit().isEmpty()
                        || other.rootCommit().isEmpty()
                        || hasHeadOf(other));
    }

    /// Format 1 does not say which clone stored what, so each clone that could have done so keeps it all.
    private boolean sharedAllAlong(Enrolment other) {
        Instant inherited = other.inheritedAt();
        return inherited != null
                && self.madeAt().isBefore(inherited)
                && ancestry.plainIds().stream().anyMatch(other::accountsFor);
    }

    private boolean wasMovedFrom(Clone other) {
        return !other.hosted() && self.beganLike(other) && ancestry.isGone(other) && hasHeadOf(other);
    }

    private boolean hasHeadOf(Clone other) {
        return ancestry.hasCommit(other.head());
    }

    private Optional<Enrolment> first(Predicate<Enrolment> fits) {
        return known.stream().filter(fits).findFirst();
    }
}
