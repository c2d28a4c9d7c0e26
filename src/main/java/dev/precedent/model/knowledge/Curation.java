package dev.precedent.model.knowledge;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.DecisionId;
import org.jspecify.annotations.Nullable;

/// What people have said about a decision, as opposed to what outcomes show.
///
/// @param declaredStatus the status that it was recorded or imported with
/// @param nominated whether an MCP client has suggested it as golden
public record Curation(
        DecisionStatus declaredStatus,
        boolean golden,
        boolean nominated,
        Scope scope,
        Samples samples,
        @Nullable Guard guard,
        @Nullable DecisionId supersededBy,
        boolean deleted) {

    /// A stored one may have no `scope` and no `samples`.
    public Curation {
        scope = requireNonNullElse(scope, Scope.NONE);
        samples = requireNonNullElse(samples, Samples.NONE);
    }

    public static Curation declared(DecisionStatus status) {
        return new Curation(status, false, false, Scope.NONE, Samples.NONE, null, null, false);
    }

    public Curation withDeclaredStatus(DecisionStatus value) {
        return new Curation(value, golden, nominated, scope, samples, guard, supersededBy, deleted);
    }

    public Curation withGolden(boolean value) {
        return new Curation(declaredStatus, value, nominated, scope, samples, guard, supersededBy, deleted);
    }

    public Curation withNominated(boolean value) {
        return new Curation(declaredStatus, golden, value, scope, samples, guard, supersededBy, deleted);
    }

    public Curation withScope(Scope value) {
        return new Curation(declaredStatus, golden, nominated, value, samples, guard, supersededBy, deleted);
    }

    public Curation withSamples(Samples value) {
        return new Curation(declaredStatus, golden, nominated, scope, value, guard, supersededBy, deleted);
    }

    public Curation withGuard(@Nullable Guard value) {
        return new Curation(declaredStatus, golden, nominated, scope, samples, value, supersededBy, deleted);
    }

    public Curation withSupersededBy(@Nullable DecisionId value) {
        return new Curation(declaredStatus, golden, nominated, scope, samples, guard, value, deleted);
    }

    public Curation withDeleted(boolean value) {
        return new Curation(declaredStatus, golden, nominated, scope, samples, guard, supersededBy, value);
    }

    /// Neither deleted, retired nor superseded. One that was only proposed still is.
    public Curation restored() {
        DecisionStatus status = declaredStatus == DecisionStatus.PROPOSED ? declaredStatus : DecisionStatus.ACTIVE;
        return withDeclaredStatus(status).withSupersededBy(null).withDeleted(false);
    }

    /// In force on a person's word, whatever it was before.
    public Curation affirmed() {
        return restored().withDeclaredStatus(DecisionStatus.ACTIVE);
    }
}
