package dev.precedent.model.knowledge;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;

/// A question and what was chosen, with all that is known about it.
///
/// @param version rises with every write, so that copies can be told apart
public record Decision(
        DecisionId decisionId,
        Statement statement,
        Origin origin,
        Placement placement,
        Curation curation,
        Evidence evidence,
        long version,
        Instant updatedAt) {
    public static final Comparator<Decision> OLDEST_FIRST = Comparator.comparing(
                    (Decision decision) -> decision.origin().createdAt())
            .thenComparing(decision -> decision.decisionId().value());

    public DecisionStatus status() {
        if (curation.deleted()) {
            return DecisionStatus.RETIRED;
        }
        if (curation.supersededBy() != null) {
            return DecisionStatus.SUPERSEDED;
        }
        boolean proven = curation.declaredStatus() == DecisionStatus.PROPOSED && (evidence.backed() || golden());
        return proven ? DecisionStatus.ACTIVE : curation.declaredStatus();
    }

    /// Whether it is to be avoided for the very reason that a correction states.
    public boolean failedBecauseOf(Decision correction) {
        return correction.statement.chosen().equals(evidence.avoidBecause());
    }

    /// Whether its uses count in its agent's success rate. A merged one's count with the one that was kept.
    public boolean isRated() {
        return curation.supersededBy() == null && !curation.deleted();
    }

    /// Whether it is neither superseded nor retired.
    public boolean isCurrent() {
        return status() == DecisionStatus.ACTIVE || status() == DecisionStatus.PROPOSED;
    }

    /// Whether it is active, with no reason to avoid it.
    public boolean isInForce() {
        return status() == DecisionStatus.ACTIVE && evidence.avoidBecause() == null;
    }

    /// Whether it only reports a run's work, and so is no knowledge. Runs keep those among their events, but formats 1
    /// and 2 stored them as decisions, which only their id and their run still lead to.
    public boolean isReport() {
        return !isTaught()
                && curation.declaredStatus() == DecisionStatus.PROPOSED
                && (agent().isStage() || statement.onlyRestates(origin.files()));
    }

    /// Where it holds. While it has no scope of its own, its guard's files are that.
    public Scope scope() {
        Guard guard = curation.guard();
        return curation.scope().isEmpty() && guard != null ? Scope.of(List.of(guard.glob())) : curation.scope();
    }

    /// The code that was given as bad and as good, and what an accepted change made of the bad.
    public Samples samples() {
        Samples given = curation.samples();
        Example example = evidence.example();
        return example == null || given.bad().isEmpty()
                ? given
                : given.plus(new Samples(List.of(), example.addedFor(given.bad())));
    }

    /// As an agent is told it. "Never" says nothing without its question, whereas the question of a correction or of a
    /// run's decision is an earlier task, which would only mislead.
    public String asRule() {
        boolean answersATask =
                origin.source().kind() == Source.Kind.RUN || !origin.files().isEmpty();
        return answersATask ? statement.chosen() : statement.inOneText();
    }

    /// Whether a person typed it, as a decision or as the note on a verdict.
    public boolean isStated() {
        return origin.source().kind() == Source.Kind.PERSON;
    }

    /// Whether a person typed or promoted it, and so meant it to be followed.
    public boolean isMeant() {
        return golden() || isStated();
    }

    /// Whether it was given from outside or promoted, as opposed to being what a run happened to decide.
    public boolean isTaught() {
        return golden() || origin.source().kind() != Source.Kind.RUN;
    }

    public AgentId agent() {
        return placement.routedToAgent();
    }

    public boolean golden() {
        return curation.golden();
    }

    public Decision with(Statement value) {
        return new Decision(decisionId, value, origin, placement, curation, evidence, version, updatedAt);
    }

    /// With the other's files and examples besides its own.
    public Decision alsoFor(Decision other) {
        Scope both = scope().plus(other.scope());
        return with(curation.withScope(both.equals(scope()) ? curation.scope() : both)
                .withSamples(curation.samples().plus(other.curation.samples())));
    }

    public Decision from(Source source) {
        var moved = new Origin(
                source, origin.author(), origin.createdAt(), origin.files(), origin.cites(), origin.receipts());
        return new Decision(decisionId, statement, moved, placement, curation, evidence, version, updatedAt);
    }

    public Decision with(Placement value) {
        return new Decision(decisionId, statement, origin, value, curation, evidence, version, updatedAt);
    }

    public Decision with(Curation value) {
        return new Decision(decisionId, statement, origin, placement, value, evidence, version, updatedAt);
    }

    public Decision with(Evidence value) {
        return new Decision(decisionId, statement, origin, placement, curation, value, version, updatedAt);
    }

    /// This decision as its next stored version.
    public Decision revised(Instant now) {
        return new Decision(decisionId, statement, origin, placement, curation, evidence, version + 1, now);
    }
}
